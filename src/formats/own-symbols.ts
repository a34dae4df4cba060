// Tells a map in our symbols from another game's. Those draw walls with digits, letters and arrows
// too, so our twists count only among our walls and dots, and only when used as twists are.
import { sum, sumBy } from 'lodash-es';
import { BASIC_SYMBOLS, DOT, ENERGIZER, isTwist, tileOf, WALL } from '../maze/tiles';

const TYPOS_IN_ANY_MAP = 2;
const TYPO_SHARE = 0.04;
/** With more twists than this for each wall, they are walls themselves. */
const MOST_TWISTS_PER_WALL = 0.6;
/** An odd teleporter or a keyless gate is one slip, unless it fills more cells than this. */
const MOST_CELLS_OF_A_SLIP = 4;

/** Whether so few cells are in other symbols that those are typos. `counts` has each value's cells. */
export function isNearlyOwn(counts: ReadonlyMap<string, number>): boolean {
  const size = sum([...counts.values()]);
  const typos = sumBy(strayValues(counts), ([value, count]) =>
    isTwist(value) && count <= MOST_CELLS_OF_A_SLIP ? 1 : count,
  );
  return typos <= Math.max(Math.min(TYPOS_IN_ANY_MAP, size / 4), size * TYPO_SHARE);
}

/** The values, with their counts, that are not our symbols or are not used as ours are. */
export function strayValues(counts: ReadonlyMap<string, number>): [string, number][] {
  const values = [...counts];
  const mayHaveTwists =
    (counts.has(DOT) || counts.has(ENERGIZER)) &&
    counts.has(WALL) &&
    sumBy(values, ([value, count]) => (isTwist(value) ? count : 0)) <=
      (counts.get(WALL) ?? 0) * MOST_TWISTS_PER_WALL;

  return values.filter(([value, count]) => {
    if (value.length === 1 && BASIC_SYMBOLS.includes(value)) return false;
    if (!mayHaveTwists || !isTwist(value)) return true;
    const { teleports, key, gate } = tileOf(value);
    const isPaired = counts.has(value.toLowerCase()) && counts.has(value.toUpperCase());
    return teleports ? count !== 2 : (key ?? gate) && !isPaired;
  });
}
