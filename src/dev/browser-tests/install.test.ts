import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { memoize } from 'lodash-es';
import { replayText } from '../../formats/replay/replay-file';
import { finishedGame } from '../testing/finished-games';
import { clientOf } from '../testing/served';
import { useBrowser } from './harness';
import { fromMore } from './menus';
import { CHECKOUT, run, usePackage } from './project-copy';

jest.setTimeout(600_000);

const open = useBrowser();
const { folder, serve, installLocally, installGlobally } = usePackage();

/** The tests share one install from each source. A tarball must work with no scripts run. */
const installed = memoize((source: 'tarball' | 'git') =>
  source === 'git' ? installLocally(source) : installLocally(source, '--ignore-scripts'),
);

/** This stands for a user's program. It uses every export and every method. */
const PROGRAM = `
import { builtinBot, checkLevel, createGame } from 'gridchomp';
import type { Bot, Check, Direction, Game, GameEvent, GameOptions, GhostTarget } from 'gridchomp';
import type { Level, Pack, Problem, Report } from 'gridchomp';

const level: Level = { map: ['######', '#P...#', '######'], ghosts: [] };
const pack: Pack = { levels: [level] };
const ghostTarget: GhostTarget = (_, index) => (index === 0 ? { x: 1, y: 1 } : undefined);
const bot: Bot = builtinBot;
const options: GameOptions = { rules: 'classic', seed: 1, pack, ghostTarget };
const game: Game = createGame(options);
const start = game.clone();
const way: Direction = game.exits(game.report().pacman.cell)[0].direction;
const events: GameEvent[] = [];
while (!game.isOver) events.push(...game.tick(way));
const { phase, score }: Report = game.report();
const check: Check = checkLevel('1,1,1,1,1\\n1,0,0,0,1\\n1,1,1,1,1');
const problems: Problem[] = checkLevel('#####\\n#PP.#\\n#####').problems;

export const result = {
  way,
  phase,
  score,
  dots: start.dots(),
  distance: start.distance(7, 10),
  firstStep: start.step(bot(start))[0].type,
  eaten: events.flatMap((event) => (event.type === 'dot' ? [event.cell] : [])),
  width: check.width,
  severity: problems[0].severity,
  replay: game.replay(),
};
`;
const RESULT = {
  way: 'right',
  phase: 'won',
  // Three dots and a fruit.
  score: 130,
  dots: [8, 9, 10],
  distance: 3,
  firstStep: 'dot',
  eaten: [8, 9, 10],
  width: 5,
  severity: 'error',
  replay: expect.stringContaining('#P...#'),
};

/** These lines must not compile. Each comes with the code of TypeScript's error. */
const MISUSES = [
  ["createGame().tick('north');", 'TS2345'],
  ["createGame({ seed: '1' });", 'TS2322'],
  ['createGame({ level: {} });', 'TS2741'],
  ['createGame({ ghostTarget: () => 7 });', 'TS2322'],
  ['createGame().state;', 'TS2339'],
  ["import type { Point } from 'gridchomp';", 'TS2459'],
  ["import { checkLevel } from 'gridchomp/dist/library.js';", 'TS2307'],
];

/** Compiles with neither the DOM's types nor Node's, and gives each error as `FILE LINE CODE`. */
function compile(app: string, module: string, moduleResolution: string, more = {}) {
  const compilerOptions = {
    module,
    moduleResolution,
    strict: true,
    lib: ['es2022'],
    types: [],
    ...more,
  };
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--target', 'es2022'], { cwd: app });
  const errors = String(stdout).matchAll(/^(?:(\S+)\((\d+),\d+\): )?error (TS\d+)/gm);
  return [...errors].map(([, ...parts]) => parts.join(' '));
}

async function expectWorkingCommand(command: string) {
  expect(JSON.parse(run(folder, command, 'simulate', '--ticks', '10')).tick).toBe(9);

  const { page, errors } = await open(await serve(command, []));
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  await page.waitForFunction(() => Number(document.getElementById('score')!.dataset.value) > 0);
  expect(errors).toEqual([]);
}

async function expectWorkingServer(command: string, dataFolder: string) {
  // A developer's own database must stay out of this.
  const url = await serve('env', ['DATABASE_URL=', command, 'serve', '--data', dataFolder]);
  const { call, signUp, submit, top } = clientOf(url);
  const game = finishedGame(300);
  await submit(await signUp('Ann'), replayText(game));
  expect(await top()).toMatchObject([{ name: 'Ann', score: game.score }]);
  expect((await call('GET ')).text).toContain('name="gridchomp-server" content="./"');
}

describe.each(['tarball', 'git'] as const)('installed from %s', (source) => {
  let app: string;
  beforeAll(() => {
    app = installed(source);
    const misuses = ["import { createGame } from 'gridchomp';", ...MISUSES.map(([line]) => line)];
    writeFileSync(join(app, 'program.ts'), PROGRAM);
    writeFileSync(join(app, 'misuses.ts'), misuses.join('\n'));
  });

  test('the command simulates and serves a playable game', () =>
    expectWorkingCommand(join(app, 'node_modules/.bin/gridchomp')));

  test('globally, the command does so too, and the server has its packages', async () => {
    const command = installGlobally(source);
    await expectWorkingCommand(command);
    await expectWorkingServer(command, `global-data-${source}`);
  });

  test.each([
    ['node16', 'node16'],
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('with module %s and resolution %s, only misuses fail to compile', (module, resolution) => {
    expect(compile(app, module, resolution)).toEqual(
      MISUSES.map(([, code], index) => `misuses.ts ${index + 2} ${code}`),
    );
    const print = "import { result } from './program.js'; console.log(JSON.stringify(result));";
    const printed = run(app, process.execPath, '--input-type=module', '--eval', print);
    expect(JSON.parse(printed)).toEqual(RESULT);
  });

  test('a bundler takes the library into a browser', async () => {
    const { outputFiles, warnings } = buildSync({
      absWorkingDir: app,
      entryPoints: ['program.ts'],
      bundle: true,
      globalName: 'program',
      write: false,
    });
    const { page, errors } = await open('about:blank');
    await page.addScriptTag({ content: outputFiles[0].text });
    expect(await page.evaluate('program.result')).toEqual(RESULT);
    expect([...warnings, ...errors]).toEqual([]);
  });

  test('a bundler takes the element into a browser', async () => {
    const stdin = { contents: "import 'gridchomp/element';", resolveDir: app };
    const { outputFiles, warnings } = buildSync({ stdin, bundle: true, write: false });
    const { page, errors } = await open('about:blank');
    await page.setContent('<grid-chomp seed="1"></grid-chomp>');
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.click('#play');
    await page.waitForSelector('#score:not([data-value="0"])');
    expect([...warnings, ...errors]).toEqual([]);
  });
});

test('installed from a tarball with no scripts run, the server checks and keeps a score', () =>
  expectWorkingServer(join(installed('tarball'), 'node_modules/.bin/gridchomp'), 'data'));

describe('the page on ghosts and bots, with the package installed', () => {
  const text = readFileSync(join(CHECKOUT, 'docs/ghosts-and-bots.md'), 'utf8');
  let app: string;
  beforeAll(() => {
    app = join(installed('tarball'), 'lesson');
    mkdirSync(app);
    for (const [, name, code] of text.matchAll(/Save this as `(.*?)`.*?```js\n(.*?)```/gs)) {
      writeFileSync(join(app, name), code);
    }
  });

  test('its files have types, and its own loop plays', () => {
    const checksScripts = { checkJs: true, noEmit: true, lib: ['es2022', 'dom'] };
    expect(compile(app, 'nodenext', 'nodenext', checksScripts)).toEqual([]);
    expect(Number(run(app, process.execPath, 'play.mjs'))).toBeGreaterThan(0);
  });

  test('its arena prints its table, and its replay plays on the site', async () => {
    const [, words, table] = /npx (gridchomp arena .*?)\n.*?```text\n(.*?)```/s.exec(text)!;
    const oneGame = words.replace('--games 20', '--games 1 --ticks 2000').split(' ');
    const withoutFigures = (lines: string) => lines.replace(/ +\d+/g, ' N').replace(/ +/g, ' ');
    const printed = run(app, 'npx', '--no', ...oneGame);
    expect(withoutFigures(printed)).toBe(withoutFigures(table));

    const replay = join(app, /`(replays\/.*?)`/.exec(text)![1]);
    const { score } = JSON.parse(readFileSync(replay, 'utf8')).result;
    const command = join(app, '../node_modules/.bin/gridchomp');
    const { page, errors } = await open(await serve(command, []));
    const chooser = page.waitForEvent('filechooser');
    await fromMore(page, '#open-replay');
    await (await chooser).setFiles(replay);
    await page.getByText('Programmed ghosts in').waitFor();
    expect(await page.locator('#replay-beat').count()).toBe(0);
    await page.keyboard.press('End');
    await page
      .getByText(/End of the replay|Game over/)
      .first()
      .waitFor();
    expect(await page.getAttribute('#score', 'data-value')).toBe(String(score));
    expect(errors).toEqual([]);
  });
});

test('where libsql has no build, it installs, and only SQLite is refused', () => {
  for (const system of [
    ['--os=win32', '--cpu=arm64'],
    ['--os=freebsd', '--cpu=x64'],
  ]) {
    const app = installLocally('tarball', ...system);
    const command = join(app, 'node_modules/.bin/gridchomp');
    expect(JSON.parse(run(app, command, 'simulate', '--ticks', '10')).tick).toBe(9);
    expect(() => run(app, 'env', 'DATABASE_URL=', command, 'serve', '--data', 'data')).toThrow(
      /libsql, doesn't load.*Set DATABASE_URL/,
    );
  }
});
