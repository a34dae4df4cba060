import type { Game } from '../../../engine/game';
import { toTicks } from '../../../engine/units';
import { timeBudget } from '../../../play/time-budget';

const HORIZON_TICKS = toTicks(2.5);
/** On a heavy maze the routes are cut short, so that the game keeps moving. */
const MOST_MS = 25;

/**
 * The cells that each ghost will pass through if the player presses nothing more.
 * It runs the real simulation ahead on `scratch`, a second game of the same setup.
 */
export function forecastRoutes(game: Game, scratch: Game): number[][] {
  scratch.restore(game.state);
  if (scratch.state.phase === 'ready') while (!scratch.isMoving) scratch.tick();
  const routes = game.state.ghosts.map(({ cell }) => [cell]);
  const hasTime = timeBudget(MOST_MS);
  for (
    let tick = 0;
    tick < HORIZON_TICKS && scratch.state.phase === 'playing' && hasTime();
    tick++
  ) {
    scratch.tick();
    scratch.state.ghosts.forEach(({ cell }, index) => {
      if (routes[index].at(-1) !== cell) routes[index].push(cell);
    });
  }
  return routes;
}
