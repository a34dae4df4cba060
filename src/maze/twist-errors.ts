import type { Grid } from './grid';
import { type Problem, problem } from './problem';
import { keysOf } from './reach';

/** Finds teleporters without a twin, and gates without a key. */
export function twistErrors(grid: Grid): Problem[] {
  const teleporters = grid
    .cellsBySymbol((tile) => tile.teleports)
    .filter(({ length }) => length !== 2);
  const gates = grid.cellsBySymbol(({ gate }) => gate && keysOf(grid, gate).length === 0);
  return [
    ...teleporters.map((cells) => {
      const digit = grid.symbols[cells[0]];
      const message =
        cells.length === 1
          ? `Teleporter ${digit} has no twin. Add a second ${digit}, or remove this one.`
          : `Teleporter ${digit} is used ${cells.length} times. Keep two, and give each further pair another digit.`;
      return problem('error', 'lone-teleporter', message, grid.pointOf(cells[2] ?? cells[0]));
    }),
    ...gates.map(([cell]) => {
      const letter = grid.symbols[cell];
      const message = `Gate ${letter} has no key. Add a key (${letter.toLowerCase()}), or remove the gate.`;
      return problem('error', 'gate-without-key', message, grid.pointOf(cell));
    }),
  ];
}
