import type { Game } from '../../engine/game';
import { toTicks } from '../../engine/units';
import type { Point } from '../../maze/point';
import { timeBudget } from '../time-budget';

const HORIZON_TICKS = toTicks(2.5);
/** On a heavy maze the routes are cut short, so that the game keeps moving. */
const MOST_MS = 25;

/** A copy of a game that runs ahead of it, to see where the ghosts will go. */
export interface Future {
  readonly game: Game;
  /** Where each ghost aims at the moment when the copy is made. */
  readonly targets: readonly (Point | null)[];
  /** Runs one tick. It returns false if that tick can't be foreseen. */
  tick(): boolean;
}

/** What happens if the player presses nothing more. */
export function futureWithoutPresses(original: Game): Future {
  const game = original.copy();
  return {
    game,
    targets: game.ghosts.map(({ target }) => target),
    tick: () => {
      game.tick();
      return true;
    },
  };
}

/** The cells that each ghost will pass through. It runs the real simulation ahead to find them. */
export function forecastRoutes({ game, tick }: Future): number[][] {
  const { state } = game;
  const routes = state.ghosts.map(({ cell }) => [cell]);
  while (state.phase === 'ready') if (!tick()) return routes;
  const hasTime = timeBudget(MOST_MS);
  for (let left = HORIZON_TICKS; left > 0 && state.phase === 'playing' && hasTime(); left--) {
    if (!tick()) break;
    state.ghosts.forEach(({ cell }, index) => {
      if (routes[index].at(-1) !== cell) routes[index].push(cell);
    });
  }
  return routes;
}
