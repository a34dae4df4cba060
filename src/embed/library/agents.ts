// Calls the functions that users write, a bot or a `ghostTarget`, and checks their answers.
import { clamp, isNil } from 'lodash-es';
import { FARTHEST_TARGET } from '../../engine/given-targets';
import { isObject, quote } from '../../formats/checks';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import { directionIn } from './arguments';
import { type Bot, type GhostTarget, LibraryGame } from './library-game';
import type { RecordedGame, TargetGiver } from './recorded-game';

/** Shows a bot a copy of the game, and gives the direction that it wants to press, if any. */
export function askBot(bot: Bot, game: RecordedGame): Direction | undefined {
  const answer: unknown = bot(new LibraryGame(game.copy()));
  refusePromise(answer, 'A bot');
  return directionIn(answer, "The bot's direction");
}

export function giverOf(ghostTarget: GhostTarget): TargetGiver {
  return (shown, index) => targetIn(ghostTarget(new LibraryGame(shown), index));
}

/** The game's state has only whole numbers, so a point between cells is rounded. */
function targetIn(answer: unknown): Point | null {
  if (isNil(answer)) return null;
  refusePromise(answer, 'A ghostTarget');
  const refuse = (given: string): never => {
    throw new TypeError(
      `A ghostTarget must return { x, y } with two numbers, or nothing. ${given}`,
    );
  };
  if (!isObject(answer)) return refuse(`It returned ${quote(answer)}.`);
  const [x, y] = ['x', 'y'].map((name) => {
    const value = answer[name];
    if (!Number.isFinite(value)) refuse(`Its ${name} was ${quote(value)}.`);
    // Adding 0 turns -0, which a trip through JSON would change, into 0.
    return clamp(Math.round(value as number), -FARTHEST_TARGET, FARTHEST_TARGET) + 0;
  });
  return { x, y };
}

function refusePromise(answer: unknown, who: string): void {
  if (!(answer instanceof Promise)) return;
  throw new TypeError(`${who} must answer at once, so it can't be async or return a promise.`);
}
