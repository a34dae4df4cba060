// A lattice cuts the board into blocks, which are grouped into pieces shaped like T, L, + and bars.
// Corridors run wherever two pieces meet. A boundary never just stops, so there is no dead end.
import { range } from 'lodash-es';
import { MAX_SIDE } from '../maze/limits';
import { DOT, TUNNEL, WALL } from '../maze/tiles';
import { addFeatures, type Cells, paint } from './features';
import { type Lattice, makeLattice } from './lattice';
import { chooseLayout } from './layout';
import { type Pieces, rectangle } from './pieces';

export const MIN_GENERATED_SIDE = 15;

export interface MapOptions {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

/** The same options always give the same map. Throws `RangeError` for a size past the limits. */
export function generateMap({ width, height, seed }: MapOptions): string[] {
  if (![width, height].every(isGeneratedSide)) {
    const limits = `${MIN_GENERATED_SIDE} to ${MAX_SIDE} cells a side`;
    throw new RangeError(`A generated maze has ${limits}, not ${width} × ${height}.`);
  }
  const rng = { random: seed };
  const lattice = makeLattice(width, height, rng);
  const { xs, ys } = lattice;
  const { pieces, tunnels } = chooseLayout(lattice, rng);

  const cells: Cells = range(height).map(() => range(width).map(() => WALL));
  carveCorridors(cells, pieces, lattice);
  for (const { line, depth } of tunnels) paint(cells, rectangle(0, ys[line], xs[depth], 1), TUNNEL);
  addFeatures(cells, lattice);
  return cells.map((row) => row.join(''));
}

export function isGeneratedSide(side: number): boolean {
  return Number.isInteger(side) && side >= MIN_GENERATED_SIDE && side <= MAX_SIDE;
}

function carveCorridors(cells: Cells, pieces: Pieces, { xs, ys }: Lattice): void {
  for (const { x, y } of rectangle(0, 0, Math.ceil(xs.length / 2), ys.length)) {
    const owner = pieces.ownerAt({ x, y });
    if (owner !== pieces.ownerAt({ x, y: y - 1 })) {
      paint(cells, rectangle(xs[x], ys[y], xs[x + 1] - xs[x] + 1, 1), DOT);
    }
    if (owner !== pieces.ownerAt({ x: x - 1, y })) {
      paint(cells, rectangle(xs[x], ys[y], 1, ys[y + 1] - ys[y] + 1), DOT);
    }
  }
}
