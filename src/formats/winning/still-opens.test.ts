// A level that no order of moves wins is an error to its designer, but whoever has it can still open it.
import { checkLevel, createGame } from '../../embed/library/library';
import type { Level } from '../../engine/level';
import { repeated } from '../../engine/setup';
import { gameHash, readGameHash } from '../game-link';
import { Playback } from '../replay/playback';
import { differences } from '../replay/replay';
import { readReplayText, replayText } from '../replay/replay-file';
import { setupFor } from '../setup';

const level: Level = { version: 1, map: ['#######', '#.<P>.#', '#######'], ghosts: [] };
const pack = { version: 1 as const, title: 'Forks', levels: [level, level] };

test.each([level, pack])('the check fails, and the link opens', async (game) => {
  const { ok, problems } = checkLevel(JSON.stringify(game));
  expect([ok, problems[0]]).toMatchObject([false, { severity: 'error', code: 'no-way-to-win' }]);
  expect((await readGameHash(gameHash(game))).pack?.levels[0]).toEqual(level);
});

test.each([repeated(level), pack])('its replay verifies', (game) => {
  const text = replayText({
    setup: setupFor({ pack: game }),
    inputs: [],
    lastTick: 60,
    assisted: false,
  });
  const replay = readReplayText(text);
  expect([replay.result.remaining, differences(replay, new Playback(replay).run())]).toEqual([
    1,
    [],
  ]);
});

test('a goal that nothing can meet keeps a level from opening', () => {
  expect(() => createGame({ level: { ...level, goal: 'exit' } })).toThrow('needs an exit');
});
