import { range } from 'lodash-es';
import { randomBelow, type Seeded } from '../engine/random';
import type { Lattice } from './lattice';
import { BORDER, type Pieces, rectangle } from './pieces';

export interface Tunnel {
  /** The horizontal line that it runs along, and the vertical one at which it meets the maze. */
  readonly line: number;
  readonly depth: number;
}

const ROWS_PER_TUNNEL = 12;

/** Thickens the outer wall around each tunnel, and adds spurs that break up the outer corridor. */
export function shapeBorder(pieces: Pieces, lattice: Lattice, rng: Seeded): Tunnel[] {
  const { columns, rows } = pieces;
  const deepest = Math.max(1, Math.min(2, lattice.houseColumns.from - 1));
  const count = Math.ceil(rows / ROWS_PER_TUNNEL);
  const tunnels = range(count).map((index) => {
    const line = Math.floor(((index + 0.5) * rows) / count) + randomBelow(rng, 3) - 1;
    return { line, depth: 1 + randomBelow(rng, deepest) };
  });
  for (const { line, depth } of tunnels) pieces.place(rectangle(0, line - 1, depth, 2), BORDER);

  // A spur needs free blocks around it, or it could cut a corner of the maze off.
  const addSpur = (x: number, y: number, width: number, height: number): void => {
    const margin = rectangle(x - 1, y - 1, width + 2, height + 2);
    const inside = margin.filter((at) => at.x >= 0 && at.y >= 0 && at.y < rows);
    if (!inside.every((block) => pieces.isFree(block))) return;
    pieces.place(rectangle(x, y, width, height), BORDER);
  };
  const gap = (): number => 3 + randomBelow(rng, 4);
  for (let y = rows - 2 - randomBelow(rng, 2); y >= 2; y -= gap()) addSpur(0, y, 1, 1);
  const middle = (columns - 1) / 2;
  for (let x = middle - 2 * randomBelow(rng, 2); x >= 2; x -= gap()) {
    addSpur(x, 0, 1, 1 + randomBelow(rng, 2));
  }
  for (let x = middle - gap(); x >= 2; x -= gap()) addSpur(x, rows - 1, 1, 1);
  return tunnels;
}
