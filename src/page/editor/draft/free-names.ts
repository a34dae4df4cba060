// Finds symbols and ghosts' ids that nothing in a draft uses yet.
import { range } from 'lodash-es';
import { stockGhostIds } from '../../../formats/schema/ghost-problems';
import { MAX_ID_LENGTH } from '../../../formats/schema/limits';
import { SYMBOLS } from '../../../maze/tiles';
import { playedLevel } from './draft-level';
import type { DraftPack } from './draft-pack';

/** The symbols that are handed out. None can be mistaken for a stock one, or for an array's punctuation. */
const SPARE_SYMBOLS = [...'DEHJKLMNQRSTUVWXYZdefghjkmnpqrstuwxyz$%&*+?@!'];
const MOST_ID_STEM = MAX_ID_LENGTH - '-999'.length;

/** The symbols of every legend in a draft. */
export function ownSymbols({ levels }: DraftPack): Set<string> {
  return new Set(levels.flatMap((version) => Object.keys(playedLevel(version).legend ?? {})));
}

/** The first free one of the wished symbols, or else of a name's letters, or else of any. */
export function freeSymbol(
  taken: ReadonlySet<string>,
  wished: string,
  name = '',
): string | undefined {
  const letters = [...name].flatMap((letter) => [letter.toUpperCase(), letter.toLowerCase()]);
  const spares = [...letters.filter((letter) => SPARE_SYMBOLS.includes(letter)), ...SPARE_SYMBOLS];
  return [...wished, ...spares].find((symbol) => !SYMBOLS.includes(symbol) && !taken.has(symbol));
}

/** The stock ghosts' ids, and every id that a draft's casts, lists and legends name. */
export function usedIds({ levels }: DraftPack): Set<string> {
  const ids = levels
    .map(playedLevel)
    .flatMap(({ cast = {}, ghosts = [], legend = {} }) => [
      ...Object.keys(cast),
      ...ghosts.map((ghost) => (typeof ghost === 'string' ? ghost : ghost.id)),
      ...Object.values(legend).flatMap(({ ghost }) => ghost ?? []),
    ]);
  return new Set([...stockGhostIds(), ...ids]);
}

/** The first of `tom`, `tom-2`, `tom-3` and so on that is free, or that `fits` although it is taken. */
export function freeId(
  taken: ReadonlySet<string>,
  id: string,
  fits: (id: string) => boolean = () => false,
): string {
  const numbered = range(2, taken.size + 2).map((count) => `${id.slice(0, MOST_ID_STEM)}-${count}`);
  return [id, ...numbered].find((one) => !taken.has(one) || fits(one)) ?? id;
}
