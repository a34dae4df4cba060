// The files in src/levels/ are played as they are written. These are the mistakes in them that stop
// the build, because the game itself couldn't point them out.
import { isEqual, isEqualWith, pick, uniq } from 'lodash-es';
import { INHERITED } from '../../engine/inherit';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { quote } from '../../formats/checks';
import { withoutKnockOn } from '../../formats/schema/knock-on';
import type { Problem } from '../../maze/problem';
import type { Sources } from './fork';

/** The settings that hold names of ours. */
const WITH_NAMES = ['ghosts', 'behaviours', 'legend', 'cast', 'goal', 'walls'] as const;

export function levelFileProblems(sources: Sources): string[] {
  const entries = [...Object.values(sources.site.packs), ...Object.values(sources.ruleSetMazes)];
  const packs = uniq(entries.filter((entry): entry is Pack => entry && 'levels' in entry));
  const levels = uniq(entries.flatMap((entry = []) => ('levels' in entry ? entry.levels : entry)));
  const inFile = (title = 'Untitled', messages: string[]): string[] =>
    messages.map((message) => `src/levels/: In ${quote(title)}, ${message}`);
  return [
    ...packs.flatMap((pack) => inFile(pack.title, inheritedMistakes(pack, sources))),
    ...packs.flatMap((pack) => inFile(pack.title, miscasedNames(pack, sources))),
    ...levels.flatMap((level) => inFile(level.name, miscasedNames(level, sources))),
    ...levels.flatMap((level) => {
      const pack = packs.find((one) => one.levels.includes(level));
      return inFile(level.name, lookMistakes(level, pack, sources));
    }),
    ...levelsWithoutTheirPack(packs, sources),
  ];
}

function inheritedMistakes(pack: Pack, { packMistakes }: Sources): string[] {
  const own = { version: 1, ...pick(pack, ...INHERITED, 'blurb', 'ending', 'levels') };
  return packMistakes(own, pack.levels).map(asClause);
}

/** Finds what is wrong with a level's own pictures, palette and walls. */
function lookMistakes(level: Level, pack: Pack | undefined, sources: Sources): string[] {
  const packs = pack
    ? sources.packMistakes({ version: 1, ...pick(pack, 'palette', 'levels') }, [])
    : [];
  const found = sources.checkSettings({ ...level }, sources.validSettings({ ...pack }));
  return withoutKnockOn(found, [...packs, ...found])
    .filter(({ path = [] }) => path.includes('art') || path[0] === 'palette' || path[0] === 'walls')
    .map(asClause);
}

function asClause({ message }: Problem): string {
  return message.replace(/^There/, 'there');
}

/** Finds our names where they aren't in small letters. Nothing would correct those. */
function miscasedNames(game: Level | Pack, { validSettings }: Sources): string[] {
  const written: Partial<Level> = game;
  const read = validSettings({ ...written });
  return WITH_NAMES.filter(
    (key) => !isEqual(read[key], written[key]) && isEqualWith(read[key], written[key], inAnyCase),
  ).map(
    (key) =>
      `TypeScript needs our names in small letters. Write ${key}: ${JSON.stringify(read[key])}.`,
  );
}

function inAnyCase(one: unknown, other: unknown): boolean | undefined {
  if (typeof one !== 'string' || typeof other !== 'string') return undefined;
  return one.toLowerCase() === other.toLowerCase();
}

/** Finds a rule set that is given only the `levels` of a pack that has more to give them. */
function levelsWithoutTheirPack(packs: readonly Pack[], { ruleSetMazes }: Sources): string[] {
  return Object.entries(ruleSetMazes).flatMap(([id, entry]) => {
    const pack = packs.find(({ levels }) => levels === entry);
    const lost = INHERITED.filter((key) => pack?.[key]);
    if (lost.length === 0) return [];
    return `src/levels/lists.ts: ruleSetMazes.${id} has a pack's levels without its ${lost.join(' and ')}. Give it the pack itself: remove ".levels", and let the list's type be Record<string, readonly Level[] | Pack>.`;
  });
}
