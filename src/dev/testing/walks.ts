import type { Ghost } from '../../engine/ghost';
import type { Maze } from '../../maze/maze';

/** The fewest steps through floor and doors, found without the engine's own tables. */
export function fewestSteps({ rows, width, height }: Maze, from: number, goals: readonly number[]) {
  const steps = new Map([[from, 0]]);
  for (const [cell, count] of steps) {
    if (goals.includes(cell)) return count;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const beside = [x + 1, x + width - 1].map((column) => y * width + (column % width));
    const overAndUnder = [y + 1, y + height - 1].map((row) => (row % height) * width + x);
    for (const next of [...beside, ...overAndUnder]) {
      const isWall = rows[Math.floor(next / width)][next % width] === '#';
      if (!isWall && !steps.has(next)) steps.set(next, count + 1);
    }
  }
  return Infinity;
}

/** The house, or the ghost's start where there is none or where the rules say so. */
export function homeCells({ game, maze, role }: Ghost): readonly number[] {
  const toHouse = maze.house.length > 0 && game.stage.behaviours.eaten === 'go-home';
  return toHouse ? maze.house : [role.start];
}

/** Moves an eaten ghost until it comes back to life, and counts the cells that it took to get home. */
export function walkHome(ghost: Ghost): number {
  const { state, maze } = ghost;
  const home = homeCells(ghost);
  let steps = 0;
  for (let ticks = 0; state.status === 'eaten'; ticks++) {
    if (ticks > 200 + 60 * maze.size) throw new Error('The eyes never got home.');
    const from = state.cell;
    ghost.move();
    if (state.cell !== from && !home.includes(from)) steps++;
  }
  if (!home.includes(state.cell)) throw new Error('The ghost came back to life away from home.');
  return steps;
}
