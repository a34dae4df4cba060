// What the forms do to a draft's own tiles. `index` is the place of the maze on show.
import { compact, isUndefined, omit, omitBy, range, sum } from 'lodash-es';
import { counted } from '../../../formats/plural';
import { LEGEND_SYMBOLS } from '../../../formats/schema/legend';
import { tileConflicts } from '../../../formats/schema/tile-conflicts';
import { type OwnTile, tileTable } from '../../../maze/own-tiles';
import { playedLevel } from '../draft/draft-level';
import type { DraftPack } from '../draft/draft-pack';
import { freeSymbol, ownSymbols } from '../draft/free-names';
import { mazesSharing, withEntries } from '../draft/legend-edits';
import { countOf } from '../map/teleporters';
import type { ReadyTile } from './ready-tiles';

/** Adds a ready row to the legend. Gives null if the symbols have run out. */
export function withReadyTile(
  contents: DraftPack,
  index: number,
  { symbols, row }: ReadyTile,
): { contents: DraftPack; symbol: string } | null {
  const symbol = freeSymbol(ownSymbols(contents), symbols, row.name);
  if (!symbol) return null;
  const taken = Object.values(playedLevel(contents.levels[index]).legend ?? {}).map(
    ({ name }) => name,
  );
  const numbered = range(2, taken.length + 2).map((count) => `${row.name} ${count}`);
  const name = [row.name, ...numbered].find((one) => !taken.includes(one));
  return {
    contents: withEntries(contents, index, { legend: { [symbol]: { ...row, name } } }),
    symbol,
  };
}

/** Changes some fields of a row, and drops those that can no longer act. */
export function changedRow(row: OwnTile, change: OwnTile): OwnTile {
  const changed: OwnTile = omitBy({ ...row, ...change }, isUndefined);
  const idle = tileConflicts(changed).map(({ field }) => field);
  return idle.length > 0 ? changedRow(omit(changed, idle), {}) : changed;
}

/** Whether a field could act in a row, if it had that value. */
export function canAct<Field extends keyof OwnTile>(
  row: OwnTile,
  field: Field,
  value: OwnTile[Field],
): boolean {
  return tileConflicts({ ...row, [field]: value }).every((conflict) => conflict.field !== field);
}

/** How often a tile is painted in each maze that has it. */
export function cellCounts(contents: DraftPack, index: number, symbol: string): number[] {
  return mazesSharing(contents, index, 'legend', symbol)
    .map(({ level }) => countOf(level.map, symbol))
    .filter((count) => count > 0);
}

/** Says what removing a tile or a ghost would do, given how many cells it has in each maze. */
export function describeRemoval({ pack }: DraftPack, counts: readonly number[]): string {
  if (sum(counts) === 0) return "It isn't painted anywhere yet.";
  const cells = counted(sum(counts), 'cell');
  return pack
    ? `Removing it leaves empty floor on ${cells}, in ${counted(compact(counts).length, 'maze')}.`
    : `Removing it leaves empty floor on ${cells}.`;
}

/** Says why a tile can't take another symbol, if it can't. */
export function symbolRefusal(
  contents: DraftPack,
  index: number,
  from: string,
  to: string,
): string | undefined {
  if (!LEGEND_SYMBOLS.includes(to)) {
    return "A symbol is one plain letter, digit or sign. It can't be a space, a quote, a backslash or one of # . o - P G F =";
  }
  if (ownSymbols(contents).has(to)) return `Another tile or ghost has the symbol ${to} already.`;
  const isPainted = mazesSharing(contents, index, 'legend', from).some(
    ({ level }) => countOf(level.map, to) > 0,
  );
  return isPainted
    ? `The symbol ${to} is painted already, as "${tileTable().get(to)?.name}".`
    : undefined;
}
