import { clamp, groupBy, minBy, range, sumBy } from 'lodash-es';
import type { Seeded } from '../engine/random';
import { shapeBorder, type Tunnel } from './border';
import type { Lattice } from './lattice';
import { Pieces, rectangle } from './pieces';

export interface Layout {
  readonly pieces: Pieces;
  readonly tunnels: readonly Tunnel[];
}

const MOST_TRIES = 8;
/** How many blocks may be laid, over all tries together. A large maze needs fewer tries, since its pieces average out. */
const BLOCKS_TO_TRY = 700;
/** A corridor from wall to wall looks as plain as this many blocks in straight pieces. */
const FULL_CORRIDOR_PLAINNESS = 5;

/** Groups the lattice's blocks into pieces several times, and keeps the least plain result. */
export function chooseLayout(lattice: Lattice, rng: Seeded): Layout {
  const blocks = lattice.xs.length * lattice.ys.length;
  const tries = clamp(Math.floor(BLOCKS_TO_TRY / blocks), 1, MOST_TRIES);
  const layouts = range(tries).map(() => tryLayout(lattice, rng));
  return minBy(layouts, plainness) ?? layouts[0];
}

function tryLayout(lattice: Lattice, rng: Seeded): Layout {
  const { xs, ys, houseColumns: across, houseRows: down } = lattice;
  const pieces = new Pieces(xs.length - 1, ys.length - 1);
  pieces.place(rectangle(across.from, down.from, across.to - across.from, down.to - down.from));
  const tunnels = shapeBorder(pieces, lattice, rng);
  pieces.fill(rng);
  return { pieces, tunnels };
}

function plainness({ pieces, tunnels }: Layout): number {
  const { columns, rows } = pieces;
  const byOwner = groupBy(rectangle(0, 0, columns, rows), (block) => pieces.ownerAt(block));
  const bars = Object.values(byOwner).filter(
    ([first, ...rest]) =>
      rest.every(({ x }) => x === first.x) || rest.every(({ y }) => y === first.y),
  );
  const fullCorridors = range(1, rows).filter((y) => {
    const mouth = tunnels.find(({ line }) => line === y)?.depth ?? 0;
    return range(mouth, columns - mouth).every(
      (x) => pieces.ownerAt({ x, y }) !== pieces.ownerAt({ x, y: y - 1 }),
    );
  });
  return sumBy(bars, (bar) => bar.length) + FULL_CORRIDOR_PLAINNESS * fullCorridors.length;
}
