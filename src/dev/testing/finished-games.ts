import { botInputs } from '../../bot/bot';
import { Game } from '../../engine/game';
import { type Recording, timed } from '../../engine/recording';
import type { Setup } from '../../engine/setup';
import { setupFor } from '../../formats/setup';
import { classic } from '../../rules/classic';

/** Records a whole game, in which the bot steers for `botTicks` and nobody after that. */
export function finishedGame(
  botTicks: number,
  changes: Partial<Setup> = {},
): Recording & { score: number } {
  const setup = setupFor({ rules: classic, ...changes });
  const game = new Game(setup);
  const inputs = [];
  while (!game.isOver) {
    const presses = game.state.tick < botTicks ? botInputs(game) : [];
    inputs.push(...timed(game, presses));
    game.tick(presses);
  }
  return { setup, inputs, lastTick: game.state.tick, assisted: false, score: game.state.score };
}
