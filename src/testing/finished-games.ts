import { botInputs } from '../bot/bot';
import { Game, type Setup } from '../engine/game';
import { type Recording, timed } from '../engine/recording';
import { classic } from '../rules/classic';

/** The bot plays for so many ticks and then lets go, until the game is over. */
export function finishedGame(
  botTicks: number,
  changes: Partial<Setup> = {},
): Recording & { score: number } {
  const setup = { rules: classic, startLevel: 1, seed: 1, ...changes };
  const game = new Game(setup);
  const inputs = [];
  while (!game.isOver) {
    const presses = game.state.tick < botTicks ? botInputs(game) : [];
    inputs.push(...timed(game, presses));
    game.tick(presses);
  }
  return { setup, inputs, lastTick: game.state.tick, assisted: false, score: game.state.score };
}
