import { BLANK, charactersOf, type RawMap } from '../raw-map';

/** Rows of one character a cell, or with a space after each cell to make it look square. */
export function drawnMap(rows: readonly string[]): RawMap {
  const cells = rows.map((row) => charactersOf(row.replace(/[\u00a0\u3000]/g, BLANK)));
  const isSpaced =
    rows.some((row) => /([^\s.o]) \1 \1/u.test(row) || /\d \d \d/.test(row)) &&
    cells.every((row) => row.every((value, x) => x % 2 === 0 || value === BLANK));
  return {
    cells: isSpaced ? cells.map((row) => row.filter((_, x) => x % 2 === 0)) : cells,
    isDrawn: true,
  };
}
