import fc from 'fast-check';
import { botInputs } from '../bot/bot';
import { PACMAN_SEAT } from '../engine/events';
import { Game } from '../engine/game';
import { repeated } from '../engine/setup';
import { mazeOf } from '../engine/stage';
import { generateMap } from '../generator/generate';
import { RIGHT } from '../maze/direction';
import { classic } from '../rules/classic';
import { RULE_SETS } from '../rules/rule-sets';

import { readLevelObject } from './level';
import { readPackObject } from './pack';
import { secondsOverDots, SHORT_CLOCK } from './short-clock';

const map = generateMap({ width: 28, height: 31, seed: 1 });
const warningIn = ({ problems }: { problems: { code: string }[] }) =>
  problems.find(({ code }) => code === SHORT_CLOCK);
const warningFor = (settings: object) =>
  warningIn(readLevelObject({ version: 1, map, ...settings }));

test("a clock that can't cover the dots is a warning, which allows for the level's speed", () => {
  expect(warningFor({ timeLimit: 2 })).toMatchObject({
    severity: 'warning',
    message: expect.stringMatching(/limit is 2 s, but walking over every dot just once takes \d+/),
  });
  expect(warningFor({ timeLimit: 20 })).toBeDefined();
  expect(warningFor({ timeLimit: 20, speed: 2 })).toBeUndefined();
});

test("there is no warning where a score attack's clock replaces the level's", () => {
  expect(warningFor({ timeLimit: 2, rules: 'blitz' })).toBeUndefined();
  const inPack = (rules: string) =>
    warningIn(readPackObject({ version: 1, rules, levels: [{ map, timeLimit: 2 }] }).levels[0]);
  expect([inPack('blitz'), inPack('classic')]).toEqual([undefined, expect.anything()]);
});

test('the time that it names is that of the fastest run down a corridor', () => {
  const wall = '#'.repeat(43);
  const level = { map: [wall, `#P${'.'.repeat(40)}#`, wall], ghosts: [] };
  const game = new Game({ rules: classic, pack: repeated(level), startLevel: 8, seed: 1 });
  while (game.state.remaining > 0) game.tick([{ seat: PACMAN_SEAT, direction: RIGHT }]);
  const share = (secondsOverDots(mazeOf(level), level) * 60) / game.state.levelTicks;
  expect(share).toBeGreaterThan(0.95);
  expect(share).toBeLessThanOrEqual(1);
});

test('a limit that the bot meets, with no ghosts in its way, gets no warning', () => {
  const games = fc.record({
    seed: fc.nat(),
    rules: fc.constantFrom(...RULE_SETS.filter(({ scoreAttack }) => !scoreAttack)),
    speed: fc.constantFrom(0.5, 1, 2),
  });
  const property = fc.property(games, ({ seed, rules, speed }) => {
    const map = generateMap({ width: 15, height: 15, seed });
    const level = { map, speed, rules: rules.id, ghosts: [] };
    const game = new Game({ rules, pack: repeated(level), startLevel: 8, seed: 1 }).skipOpening();
    while (game.state.remaining > 0) game.tick(botInputs(game));
    expect(
      warningFor({ ...level, timeLimit: Math.ceil(game.state.levelTicks / 60) }),
    ).toBeUndefined();
  });
  fc.assert(property, { numRuns: 20 });
});
