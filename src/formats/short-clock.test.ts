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
import { FIRST, termsOf } from './winning/terms';

const map = generateMap({ width: 28, height: 31, seed: 1 });
const warningIn = ({ problems }: { problems: { code: string }[] }) =>
  problems.find(({ code }) => code === SHORT_CLOCK);
const warningFor = (settings: object, standing = FIRST) =>
  warningIn(readLevelObject({ version: 1, map, ...settings }, {}, standing));
const EIGHTH = { ...FIRST, number: 8 };

/** What is said about the clock of a corridor with no ghosts, which takes 2 s for each 15 cells. */
function clockProblems(row: string, settings: object, lives?: number) {
  const wall = '#'.repeat(row.length + 2);
  const legend = {
    E: { exit: true },
    n: { take: 'needed' },
    s: { take: 'needed', pacmanSpeed: 0.25 },
    f: { effect: 'fast', seconds: 60 },
    t: { take: 'optional', effect: 'time', seconds: 3 },
  };
  const level = { version: 1, map: [wall, `#${row}#`, wall], ghosts: [], legend, ...settings };
  return readLevelObject(level, { lives }).problems.filter(({ message }) =>
    /time limit is/.test(message),
  );
}

test("a clock that can't cover the dots is a warning, which allows for the level's speed", () => {
  expect(warningFor({ timeLimit: 12 })).toMatchObject({
    severity: 'warning',
    message: expect.stringMatching(/limit is 12 s, but walking over every dot just once takes \d+/),
  });
  expect(warningFor({ timeLimit: 25 })).toBeDefined();
  expect(warningFor({ timeLimit: 25, speed: 2 })).toBeUndefined();
});

test("there is no warning where a score attack's clock replaces the level's", () => {
  expect(warningFor({ timeLimit: 2, rules: 'blitz' })).toBeUndefined();
  const inPack = (rules: string) =>
    warningIn(readPackObject({ version: 1, rules, levels: [{ map, timeLimit: 12 }] }).levels[0]);
  expect([inPack('blitz'), inPack('classic')]).toEqual([undefined, expect.anything()]);
});

test('the time that it names is that of the fastest run down a corridor', () => {
  const wall = '#'.repeat(43);
  const level = { map: [wall, `#P${'.'.repeat(40)}#`, wall], ghosts: [] };
  const game = new Game({ rules: classic, pack: repeated(level), startLevel: 8, seed: 1 });
  while (game.state.remaining > 0) game.tick([{ seat: PACMAN_SEAT, direction: RIGHT }]);
  const share =
    (secondsOverDots(termsOf(mazeOf(level), level, 3, EIGHTH)) * 60) / game.state.levelTicks;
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
      warningFor({ ...level, timeLimit: Math.ceil(game.state.levelTicks / 60) }, EIGHTH),
    ).toBeUndefined();
  });
  fc.assert(property, { numRuns: 20 });
});

const far = (cells: number, ground = ' ') => ground.repeat(cells);

test.each([
  ['an exit within the limit', `P${far(14)}E`, { goal: 'exit' }, []],
  ['an exit beyond it', `P${far(16)}E`, { goal: 'exit' }, ['error']],
  ['a nearer exit', `E P${far(30)}E`, { goal: 'exit' }, []],
  ['a boost', `Pf${far(20)}E`, { goal: 'exit' }, []],
  ['too weak a boost', `Pf${far(25)}E`, { goal: 'exit' }, ['error']],
  ['added time', `Pt${far(30)}E`, { goal: 'exit' }, []],
  ['mud', `P${far(10, '~')}E`, { goal: 'exit' }, ['error']],
  ['dots that are no goal', `EP${far(60, '.')}`, { goal: 'exit' }, []],
  ['a far needed thing', `.P${far(20)}n`, {}, ['error']],
  ['a walk there and back', `EP${far(10)}n`, { goal: ['dots', 'exit'] }, ['warning']],
  ['needed things on both sides', `${far(12, 'n')}P${far(12, 'n')}`, {}, ['warning']],
  ['slow needed things', 'sssPsss', {}, ['warning']],
  ['a walk to both ends', `.${far(7)}P${far(7)}.`, {}, ['note']],
  ['a shorter walk to both ends', `.${far(3)}P${far(3)}.`, {}, []],
  ['a detour for a key', `a${far(6)}P${far(6)}AE`, { goal: 'exit' }, ['note']],
  ['a boost that lies too far on', `P${far(17)}fE`, { goal: 'exit' }, ['note']],
  ['a pause at each dot', `P${far(15, '.')}`, { rules: 'arcade' }, ['note']],
  ['surviving', `P${far(60, '.')}`, { goal: ['dots', 'survive'] }, []],
])('with 2 s and %s, the clock is judged', (_, row, settings, severities) => {
  const problems = clockProblems(row, { timeLimit: 2, ...settings });
  expect(problems.map(({ severity }) => severity)).toEqual(severities);
});

test('a clock that is too short for all the lives is an error, and the level still opens', () => {
  const row = `${far(14, '.')}P${far(14, '.')}`;
  expect(clockProblems(row, { timeLimit: 2 }, 2)).toMatchObject([{ code: SHORT_CLOCK }]);
  expect(clockProblems(row, { timeLimit: 2 }, 1)).toMatchObject([
    { severity: 'error', code: 'no-way-to-win', message: expect.stringContaining('only one life') },
  ]);
  const { level, problems } = readLevelObject({ version: 1, map, timeLimit: 1 });
  expect([level?.timeLimit, problems[0].code]).toEqual([1, 'no-way-to-win']);
});
