// Tells a map in our symbols from another game's map. Other games draw walls with the digits, letters
// and arrows that are our twists. So a twist counts as ours only in a map that has our walls and dots,
// and only if it is used as we use it.
import { countBy, sum, sumBy } from 'lodash-es';
import { isShortenedByPunctuation, withPlainPunctuation } from '../maze/smart-punctuation';
import { BASIC_SYMBOLS, DOT, ENERGIZER, isTwist, tileOf, WALL } from '../maze/tiles';

const TYPOS_IN_ANY_MAP = 2;
const TYPO_SHARE = 0.04;
/** If a map has more twists than this for each wall, those symbols are taken to be walls themselves. */
const MOST_TWISTS_PER_WALL = 0.6;
/** A teleporter with no twin or a gate with no key counts as one typo, up to this many cells. */
const MOST_CELLS_OF_A_SLIP = 4;
const MOST_KINDS_OF_TYPO = 2;
const OTHER_ENERGIZERS = 'O0*@●◉○⬤💊⭐';

/** Whether so few cells are in other symbols that those are typos. `counts` counts the cells of each value. */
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

/** Whether rows are drawn in our symbols, apart from a few typos or smart punctuation. */
export function areOwnSymbols(rows: readonly string[]): boolean {
  const typed = rows.join('');
  const cells = isShortenedByPunctuation(rows) ? withPlainPunctuation(typed) : typed;
  return cells.length > 0 && isNearlyOwn(countsOf(cells));
}

/** Whether a map in our symbols is drawn another way: spaced out, or with its own energizers or ghosts. */
export function isOtherStyle(rows: readonly string[]): boolean {
  const isSpaced =
    rows.every((row) => /^(. )*.?$/.test(row)) && rows.some((row) => /([^\s.o]) \1 \1/.test(row));
  const cells = rows.join('');
  const isRepeated = (symbol: string): boolean => cells.indexOf(symbol) < cells.lastIndexOf(symbol);
  const strays = strayValues(countsOf(cells));
  return (
    isSpaced ||
    strays.length > MOST_KINDS_OF_TYPO ||
    (!(cells.includes(ENERGIZER) && cells.includes(DOT)) && [...OTHER_ENERGIZERS].some(isRepeated))
  );
}

function countsOf(cells: string): Map<string, number> {
  return new Map(Object.entries(countBy([...cells])));
}
