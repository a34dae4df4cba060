import { hasCell } from '../engine/cell-set';
import { edibleAt } from '../engine/dots';
import type { Game } from '../engine/game';
import { CELL } from '../engine/units';
import { type Direction, opposite } from '../maze/direction';
import type { Escape } from './escape';

// What each thing is worth, as the extra steps that the bot would walk for it rather than for a dot.
const FRIGHTENED_GHOST = 14;
const FRUIT = 16;
const ENERGIZER_WHEN_CHASED = 4;
const ENERGIZER_WHEN_CALM = -8;

/** Turning back counts as this many steps, which keeps the bot from going to and fro. */
const TURN_BACK_STEPS = 6;

/** A frightened ghost runs away, so a chase takes about this many times the distance. */
const CHASE_FACTOR = 2;

interface Prize {
  readonly cell: number;
  readonly worth: number;
  /** The steps after which it is gone. */
  readonly within: number;
}

/**
 * Picks, from some ways out of a cell, the one to the best thing to eat, if any leads to one.
 * It searches breadth first, over the cells that `isClear` accepts.
 */
export function wayToFood(
  game: Game,
  start: number,
  ways: readonly Direction[],
  escape: Escape,
  isClear: (cell: number, steps: number) => boolean,
): Direction | undefined {
  const { maze, paths } = game.pacman;
  const back = opposite(game.state.pacman.facing);
  // A shortest route may turn back at a teleporter. Charging for that would make the bot circle.
  const isAtTeleporter = maze.twins.has(start) || maze.twins.has(maze.neighbour(start, back));
  const turnBackSteps = isAtTeleporter ? 0 : TURN_BACK_STEPS;
  const prizes = prizesOf(game);
  const isChased = escape.ghostSteps(start) < Infinity && game.state.energizerTicks === 0;
  const energizer = isChased ? ENERGIZER_WHEN_CHASED : ENERGIZER_WHEN_CALM;
  const mostWorth = Math.max(0, energizer, ...prizes.map(({ worth }) => worth));

  const worthOf = (cell: number, steps: number): number => {
    const prize = prizes.find((prize) => prize.cell === cell && steps < prize.within);
    if (prize) return prize.worth;
    if (!hasCell(game.state.uneaten, cell)) return -Infinity;
    return edibleAt(game, cell) === 'energizer' ? energizer : 0;
  };

  let best: Direction | undefined;
  let leastCost = Infinity;
  const seen = new Set([start]);
  const queue = ways.map((way) => ({ way, cell: paths.leadsTo(start, way), steps: 1, spent: 1 }));
  for (const { cell } of queue) seen.add(cell);
  for (const { way, cell, steps, spent } of queue) {
    if (steps - mostWorth >= leastCost) break;
    const cost = steps + (way === back ? turnBackSteps : 0) - worthOf(cell, steps);
    if (cost < leastCost) [best, leastCost] = [way, cost];
    if (spent < escape.stepsOver(cell)) {
      // Mud takes another turn in the queue, which keeps the queue in order of steps.
      queue.push({ way, cell, steps: steps + 1, spent: spent + 1 });
      continue;
    }
    for (const exit of paths.exits(cell)) {
      const next = paths.leadsTo(cell, exit);
      if (seen.has(next) || !isClear(next, steps + 1)) continue;
      seen.add(next);
      queue.push({ way, cell: next, steps: steps + 1, spent: 1 });
    }
  }
  return best;
}

function prizesOf(game: Game): Prize[] {
  const { state, stage } = game;
  const stepsIn = (ticks: number): number => (ticks * game.paced(stage.pacmanSpeed)) / CELL;
  const within = stepsIn(state.energizerTicks) / CHASE_FACTOR;
  const prizes = state.ghosts
    .filter(({ frightened, status }) => frightened && status === 'roaming')
    .map(({ cell }) => ({ cell, worth: FRIGHTENED_GHOST, within }));
  const { fruit } = state;
  if (fruit) prizes.push({ cell: fruit.cell, worth: FRUIT, within: stepsIn(fruit.ticksLeft) });
  return prizes;
}
