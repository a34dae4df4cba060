import { wayForStep } from '../../bot/bot';
import { quote } from '../../formats/checks';
import { DIRECTION_NAMES, type DirectionName } from '../../maze/direction';
import { type Game, type LibraryGame, SIMULATION } from './library-game';

/** Our own bot. Play it as any other: `game.step(builtinBot(game))`. */
export function builtinBot(game: Game): DirectionName {
  const simulation = (game as Partial<LibraryGame> | undefined)?.[SIMULATION]?.();
  if (!simulation) throw new TypeError(`builtinBot takes a game, not ${quote(game)}.`);
  return DIRECTION_NAMES[wayForStep(simulation)];
}
