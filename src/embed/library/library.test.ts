import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { times } from 'lodash-es';
import { samplesPlugin } from '../../dev/build/samples';
import { verified } from '../../dev/testing/verified';
import * as library from './library';
import { builtinBot, checkLevel, createGame, type Game } from './library';

const LOOP = { map: ['#######', '#P...o#', '=.#-#.=', '###G###', '#######'] };
const HALL = { map: ['#####', '#.P.#', '#####'], ghosts: [] };
const SEALED = { name: 'Trench', map: ['#######', '#P.#.G#', '#######'] };

const WAYS = ['right', 'down', 'left', 'up'] as const;
const wander = (game: Game, ticks: number, turnEvery = 25) =>
  times(ticks, (tick) => game.tick(WAYS[Math.floor(tick / turnEvery) % 4])).flat();

test('it exports only what is promised', () => {
  // Compiling a module for Jest adds `__esModule`.
  const names = Object.keys(library).filter((name) => name !== '__esModule');
  expect(names.sort()).toEqual(['builtinBot', 'checkLevel', 'createGame']);
});

test('the first tick is tick 0, and a press steers on it', () => {
  const game = createGame({ level: HALL });
  game.tick('right');
  expect(game.report()).toMatchObject({ tick: 0, phase: 'playing', pacman: { facing: 'right' } });
});

test('a level is played as every level, and ticks after the end do nothing', () => {
  const game = createGame({ level: HALL });
  const events = wander(game, 5000);
  expect(events[0]).toEqual({ type: 'dot', cell: 8, points: 10 });
  expect(events.at(-1)).toEqual({ type: 'phase', phase: 'won' });
  expect([game.isOver, game.report().level, game.tick('up')]).toEqual([true, 8, []]);
  expect(verified(game.replay())).toEqual(game.report());
});

test('a pack is played in order with its own lives, and its replay verifies', () => {
  const game = createGame({ pack: { lives: 7, levels: [HALL, { ...LOOP, ghosts: [] }] } });
  while (game.report().level === 1) wander(game, 100);
  expect(game.report()).toMatchObject({ level: 2, width: 7, lives: 7 });
  expect(verified(game.replay())).toEqual(game.report());
});

test("the rules are those asked for, or else the level's or the pack's", () => {
  const rulesOf = (options: object) => JSON.parse(createGame(options).replay()).rules;
  const level = { ...HALL, rules: 'hunt' };
  const pack = { rules: 'rush', levels: [HALL] };
  const asked = [{}, { level }, { pack }, { level, rules: 'orchard' }];
  expect(asked.map(rulesOf)).toEqual(['classic', 'hunt', 'rush', 'orchard']);
});

test('exits go through tunnels but not doors, and there are none off the floor', () => {
  const game = createGame({ level: LOOP });
  expect(game.exits(14)).toEqual([
    { direction: 'left', cell: 20 },
    { direction: 'right', cell: 15 },
  ]);
  expect(game.exits(10).map(({ cell }) => cell)).toEqual([9, 11]);
  expect([1, 17, 24].flatMap((cell) => game.exits(cell))).toEqual([]);
});

test('dots lists what is still to eat', () => {
  const game = createGame({ level: LOOP });
  expect(game.dots()).toEqual([9, 10, 11, 12, 15, 19]);
  wander(game, 8);
  expect(game.dots()).toEqual([10, 11, 12, 15, 19]);
});

test('the report counts down the ticks of fright', () => {
  const game = createGame({
    level: { map: ['#####', '#Po.#', '#####'], energizerSeconds: 2, ghosts: [] },
  });
  const left = () => game.report().frightTicks;
  expect(left()).toBe(0);
  game.step('right');
  expect(left()).toBe(120);
  game.step('left');
  const before = left();
  times(before - 1, () => game.tick());
  expect([before < 120, left()]).toEqual([true, 1]);
});

test.each(['classic', 'arcade', 'hunt'])('a clone under %s goes its own way', (rules) => {
  const [game, untouched] = times(2, () => createGame({ rules, seed: 5 }));
  for (const each of [game, untouched]) wander(each, 300);
  const [stray, follower] = [game.clone(), game.clone()];
  wander(stray, 900, 40);
  for (const each of [game, follower, untouched]) wander(each, 900);
  expect(stray.report()).not.toEqual(game.report());
  expect([game.replay(), follower.replay()]).toEqual([untouched.replay(), untouched.replay()]);
  expect([game.report(), follower.report()]).toEqual([untouched.report(), untouched.report()]);
  expect(verified(stray.replay())).toEqual(stray.report());
});

test('changing what was passed in or handed out leaves the game alone', () => {
  const spoil = (value: unknown): void => {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      spoil(inner);
      value[key] = 99;
    }
    if (Array.isArray(value)) value.push(99);
  };
  const level = () => ({ map: [...LOOP.map], ghosts: [{ id: 'red', speed: 0.5 }] });
  const passed = level();
  const [game, untouched] = [createGame({ level: passed }), createGame({ level: level() })];
  spoil(passed);
  for (let tick = 0; tick < 300; tick++) {
    const [handed, expected] = [game, untouched].map((each) => [
      each.tick(tick % 50 === 0 ? 'right' : undefined),
      each.step(),
      each.report(),
      each.dots(),
      each.exits(8),
    ]);
    expect(handed).toEqual(expected);
    expect(handed[0]).not.toContain(99);
    spoil(handed);
  }
  expect(game.replay()).toBe(untouched.replay());
});

test.each([
  [() => createGame({ rules: 'hunter' }), 'Did you mean "hunt"?'],
  [() => createGame({ seed: -1 }), 'options.seed must be a whole number from 0 to 4294967295'],
  [() => createGame({ seed: '1' }), 'not "1"'],
  [() => createGame({ sead: 1 }), 'Did you mean "seed"?'],
  [() => createGame('classic'), 'options must be an object with rules, seed, level, pack'],
  [() => createGame({ level: HALL.map }), 'options.level must be an object with a "map"'],
  [() => createGame({ level: HALL, pack: { levels: [HALL] } }), 'not both'],
  [() => createGame().tick('lft'), 'direction can\'t be "lft". Did you mean "left"?'],
  [() => createGame().tick(0), "direction can't be 0"],
  [() => createGame({ level: HALL }).exits(15), 'cell must be a whole number from 0 to 14, not 15'],
  [() => createGame().exits(1.5), 'not 1.5'],
  [() => createGame().exits(), 'cell is missing'],
  [() => createGame().step('north'), 'direction can\'t be "north"'],
  [() => createGame({ level: HALL }).distance(6, 15), 'to must be a whole number from 0 to 14'],
  [() => createGame().distance({ x: 1, y: 1 }, 0), 'from must be a whole number'],
  [() => createGame({ ghostTarget: { x: 1, y: 1 } }), 'options.ghostTarget must be a function'],
  [() => builtinBot(createGame().report()), 'builtinBot takes a game, not an object'],
  [() => checkLevel(HALL), 'text must be a string, not an object'],
])('bad argument %# throws a clear error', (call, message) => {
  expect(call).toThrow(TypeError);
  expect(call).toThrow(message);
});

test.each([
  [{ level: SEALED }, {}],
  [{ pack: { levels: [HALL, SEALED] } }, { level: 2 }],
])('a bad level throws an error that carries its problems', (options, place) => {
  expect(() => createGame(options)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('Row 2, column 5'),
      problems: [expect.objectContaining({ code: 'unreachable-dot', row: 2, column: 5, ...place })],
    }),
  );
});

test("the manual's bot runs without the server, and clears a level in a game that verifies", async () => {
  const [, bot] = /```js\n(.*?)```/s.exec(readFileSync('docs/library.md', 'utf8'))!;
  const { outputFiles, metafile } = await build({
    plugins: [samplesPlugin],
    stdin: { contents: bot, resolveDir: '.' },
    alias: { gridchomp: './src/embed/library/library.ts' },
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const foreign = /^src\/(server|cli|page|play|app|editor|online)\//;
  expect(Object.keys(metafile.inputs).filter((path) => foreign.test(path))).toEqual([]);
  const input = outputFiles[0].text;
  const replay = execFileSync(process.execPath, ['--input-type=module'], { input });
  expect(verified(String(replay)).level).toBeGreaterThan(1);
});
