// Says what keeps Pacman from a cell: a wall, a gate, an arrow, or a tile that blocks or kills him.
import { compact, memoize } from 'lodash-es';
import { opposite } from './direction';
import type { Grid } from './grid';
import { alwaysKillsPacman } from './own-tiles';
import type { Paths } from './paths';
import { keysOf } from './reach';
import { ALL_LOCKS } from './tiles';

/** A cell as messages name it. */
export function placeOf(grid: Grid, cell: number): string {
  const { x, y } = grid.pointOf(cell);
  return `row ${y + 1}, column ${x + 1}`;
}

/** What messages call the thing on a cell. */
export function nounOf(grid: Grid, cell: number): string {
  const { edible, key, own } = grid.tiles[cell];
  if (edible) return 'dot';
  if (key) return 'key';
  return own?.take === 'needed' ? 'needed thing' : 'exit';
}

/** Makes a function that says why a cell is not among those that Pacman has `reached`, and what to do. */
export function explainObstacles(
  grid: Grid,
  reached: ReadonlySet<number>,
): (cell: number, what?: string) => string {
  const obstacles = firstObstacles(grid, reached);

  const whyShut = memoize((lock: number): string => {
    const key = keysOf(grid, lock).find((cell) => !reached.has(cell));
    if (key === undefined) {
      const oneWay = compact([
        grid.usedTiles.some(({ arrow }) => arrow !== undefined) && 'arrows',
        grid.twins.size > 0 && 'teleporters',
      ]);
      return `The ${oneWay.join(' and ')} allow no way past all of its keys and then to it. Move a key, or add a way back.`;
    }
    const theKey = `The key ${grid.symbols[key]} at ${placeOf(grid, key)}`;
    const obstacle = obstacles.get(key);
    const gate = obstacle === undefined ? undefined : grid.tiles[obstacle].gate;
    if (!gate) return `${theKey} can't be reached. Open a way to it.`;
    return `${theKey} is behind ${gate === lock ? 'its own gate' : 'a gate that never opens'}. Move the key.`;
  });

  return (cell, what = nounOf(grid, cell)) => {
    const obstacle = obstacles.get(cell);
    if (obstacle === undefined) {
      return `The player can't reach this ${what}. Open a way to it, or remove it.`;
    }
    const tile = grid.tiles[obstacle];
    const place = placeOf(grid, obstacle);
    if (tile.gate) return `${tile.name} keeps the player from this ${what}. ${whyShut(tile.gate)}`;
    if (tile.arrow !== undefined) {
      return `No way along the arrows reaches this ${what}. Turn or remove the one at ${place}.`;
    }
    return tile.blocks?.includes('pacman')
      ? `The ${tile.symbol} at ${place} blocks the player's way to this ${what}. Open a way round it, or change its "blocks".`
      : `The ${tile.symbol} at ${place} always kills the player on the way to this ${what}. Give it a "pulse", or open a way round it.`;
  };
}

/**
 * For each cell beyond the reached ones, the first obstacle on a way to it. That way has gates alone
 * if it can, and otherwise the fewest obstacles. A cell behind walls or doors has no entry.
 */
function firstObstacles(grid: Grid, reached: ReadonlySet<number>): Map<number, number> {
  const obstacles = new Map<number, number>();
  const pastGates = grid.pathsFor('pacman', ALL_LOCKS);
  const stepsOn = (cell: number, paths: Paths): number[] =>
    paths.exits(cell).flatMap((way) => {
      const next = paths.leadsTo(cell, way);
      if (reached.has(next) || obstacles.has(next)) return [];
      const tile = grid.tiles[cell];
      const isHeldHere = alwaysKillsPacman(tile) || tile.arrow === opposite(way);
      obstacles.set(next, obstacles.get(cell) ?? (isHeldHere ? cell : next));
      return next;
    });

  for (let wave = [...reached]; wave.length > 0;) {
    for (const cell of wave) wave.push(...stepsOn(cell, pastGates));
    wave = wave.flatMap((cell) => stepsOn(cell, grid.pathsFor('surveyor')));
  }
  return obstacles;
}
