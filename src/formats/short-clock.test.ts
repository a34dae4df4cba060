import fc from 'fast-check';
import { botInputs } from '../bot/bot';
import { PACMAN_SEAT } from '../engine/events';
import { Game } from '../engine/game';
import { mazeOf } from '../engine/stage';
import { generateMap } from '../generator/generate';
import { DIRECTIONS, RIGHT } from '../maze/direction';
import { arcade } from '../rules/arcade';
import { RULE_SETS } from '../rules/rule-sets';
import { playableMap } from '../testing/arbitraries';
import { readLevelObject } from './level';
import { readPackObject } from './pack';
import { leastTicksToClear, SHORT_CLOCK } from './short-clock';

const map = generateMap({ width: 28, height: 31, seed: 1 });
const warningIn = ({ problems }: { problems: { code: string }[] }) =>
  problems.find(({ code }) => code === SHORT_CLOCK);
const warningFor = (settings: object) =>
  warningIn(readLevelObject({ version: 1, map, ...settings }));

test("a clock that can't cover the dots is a warning, which allows for the level's speed", () => {
  expect(warningFor({ timeLimit: 2 })).toMatchObject({
    severity: 'warning',
    message: expect.stringMatching(/limit is 2 s, and eating every dot takes at least \d+/),
  });
  expect(warningFor({ timeLimit: 7 })).toBeDefined();
  expect(warningFor({ timeLimit: 7, speed: 2 })).toBeUndefined();
});

test("there is no warning where a score attack's clock replaces the level's", () => {
  expect(warningFor({ timeLimit: 2, rules: 'blitz' })).toBeUndefined();
  const inPack = (rules: string) =>
    warningIn(readPackObject({ version: 1, rules, levels: [{ map, timeLimit: 2 }] }).levels[0]);
  expect([inPack('blitz'), inPack('classic')]).toEqual([undefined, expect.anything()]);
});

test('in a plain corridor the bound is within three cells of the fastest run', () => {
  const wall = '#'.repeat(43);
  const level = {
    map: [wall, `#P${'.'.repeat(40)}#`, wall],
    ghosts: [],
    behaviours: { quirks: [] },
  };
  const game = new Game({ rules: arcade, level, startLevel: 5, seed: 1 });
  while (game.state.remaining > 0) game.tick([{ seat: PACMAN_SEAT, direction: RIGHT }]);
  const share = leastTicksToClear(mazeOf(level)) / game.state.levelTicks;
  expect(share).toBeGreaterThan(37 / 40);
  expect(share).toBeLessThanOrEqual(1);
});

test('no game clears a maze in fewer ticks than the bound', () => {
  const corridors = fc
    .array(fc.constantFrom(...'...... o'), { minLength: 4, maxLength: 20 })
    .chain((cells) => fc.nat(cells.length).map((at) => `.${cells.toSpliced(at, 0, 'P').join('')}`))
    .map((row) => ['#'.repeat(row.length), row, '#'.repeat(row.length)]);
  const games = fc.record({
    map: fc.oneof(playableMap, corridors),
    rules: fc.constantFrom(...RULE_SETS.filter(({ scoreAttack }) => !scoreAttack)),
    speed: fc.constantFrom(0.5, 1, 2),
    opening: fc.array(fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 3 })),
  });
  let cleared = 0;
  const property = fc.property(games, ({ map, rules, speed, opening }) => {
    const level = { map, speed, ghosts: [], behaviours: { quirks: [] } };
    const game = new Game({ rules, level, startLevel: 8, seed: 1 }).skipOpening();
    const bound = leastTicksToClear(mazeOf(level), speed);
    for (let tick = 0; tick < bound && game.state.remaining > 0; tick++) {
      const presses = opening[tick]?.map((direction) => ({ seat: PACMAN_SEAT, direction }));
      game.tick(presses ?? botInputs(game));
    }
    expect(game.state.levelTicks).toBeGreaterThanOrEqual(bound);
    for (let tick = 0; tick < bound && game.state.remaining > 0; tick++) game.tick(botInputs(game));
    if (game.state.remaining === 0) cleared++;
  });
  fc.assert(property);
  // Games that end within twice the bound show that it was put to the test.
  expect(cleared).toBeGreaterThan(5);
});
