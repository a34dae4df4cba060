import { Grid } from '../maze/grid';
import type { Problem } from '../maze/problem';
import { findZones, FLOOR } from '../maze/zones';
import { shapeAdvice } from './advice-shape';
import { startAdvice } from './advice-starts';

/**
 * The warnings and notes for a map, given its rows and problems from `readMap`. A map with errors
 * gets them too, except those that may be only an echo of an error.
 */
export function adviceFor(rows: readonly string[], found: readonly Problem[] = []): Problem[] {
  if (rows.length === 0) return [];
  const grid = new Grid(rows);
  const zones = findZones(grid);
  if (!zones.includes(FLOOR)) return [];

  const placesOf = (code: string): Problem[] => found.filter((error) => error.code === code);
  const shiftedRows = new Set(placesOf('row-length').map(({ row }) => row));
  const unknownCells = new Set(placesOf('unknown-symbol').map((at) => `${at.row},${at.column}`));
  const isInDoubt = ({ row = 0, column = 0 }: Problem): boolean =>
    [row - 1, row, row + 1].some(
      (y) => shiftedRows.has(y) || [-1, 0, 1].some((x) => unknownCells.has(`${y},${column + x}`)),
    );
  // A shifted row can open or seal anything, and a mistyped cell may be the missing P.
  const starts = shiftedRows.size > 0 ? [] : startAdvice(grid, zones);
  const isGuess = (advice: Problem): boolean =>
    advice.code.startsWith('chosen-') && unknownCells.size > 0;
  return [
    ...shapeAdvice(grid, zones).filter((advice) => !isInDoubt(advice)),
    ...starts.filter((advice) => !isGuess(advice)),
  ];
}
