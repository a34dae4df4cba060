/** @jest-environment jsdom */
import '../../../dev/testing/text-coders';
import { Game } from '../../../engine/game';
import type { LiveGame } from '../../../play/live-game';
import { dailyGame, setupFor } from '../../picking/choice';
import { dailyResult } from '../../storage/daily';
import { ScoreKeeper } from './score-keeper';

test('a daily is a try only once play has begun, and then only one', () => {
  const day = '2026-01-05';
  const choice = dailyGame(day);
  const game = new Game(setupFor(choice));
  const recording = { setup: game.setup, inputs: [], lastTick: game.state.tick, assisted: false };
  const live = { game, recording } as unknown as LiveGame;
  const keeper = new ScoreKeeper(live, { choice, exitLabel: '' });
  keeper.save();
  expect(dailyResult(day).tries).toEqual([]);

  while (game.state.tick < 0) game.tick([]);
  recording.lastTick = game.state.tick;
  keeper.save();
  keeper.save();
  expect(dailyResult(day).tries).toEqual([keeper.at]);
});
