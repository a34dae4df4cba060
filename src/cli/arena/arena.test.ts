import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { each, useArena } from '../../dev/testing/arena';

const RING = {
  ghosts: ['red'],
  map: ['#########', '#Po.....#', '#.##.##.#', '#..    G#', '#########'],
};
const HALL = { version: 1, map: ['#######', '#..P..#', '#######'], ghosts: [] };
const LEFT = "export default () => 'left';";
const ODD = 'zoë #1 (50%)/李?.mjs';

const { folder, gridchomp, arena, onOneCore, results, verified } = useArena({
  'ring.json': JSON.stringify({ version: 1, levels: [RING, RING] }),
  'hall.json': JSON.stringify(HALL),
  'left.mjs': LEFT,
  'a/bot.mjs': LEFT,
  'b/bot.mjs': LEFT,
  [ODD]: LEFT,
  'plain.cjs': "module.exports = () => 'left';",
  'compiled.cjs': "exports.__esModule = true; exports.default = () => 'left';",
  'count.mjs': 'let calls = 0; export const count = () => calls++;',
  'weaver.mjs': `import { count } from './count.mjs';
    export default (game) => {
      const exits = game.exits(game.report().pacman.cell);
      game.clone().step();
      return exits[(count() >> 2) % exits.length].direction;
    };`,
  'sweeper.mjs': `globalThis.asked ??= 0;
    export default (game, index) => ({ x: (globalThis.asked++ * 5) % game.report().width, y: index });`,
  'loop.mjs': `import { builtinBot, createGame } from './library.js';
    import { readFileSync } from 'node:fs';
    const [botName, ghostsName, seed] = process.argv.slice(2);
    const load = async (name) => name === 'builtin' ? undefined : (await import('./' + name)).default;
    const bot = (await load(botName)) ?? builtinBot;
    const pack = JSON.parse(readFileSync('ring.json'));
    const game = createGame({ pack, rules: 'rush', seed: +seed, ghostTarget: await load(ghostsName) });
    while (!game.isOver) game.step(bot(game));
    console.log(game.replay());`,
  'dice.mjs': `const ways = ['up', 'left', 'down', 'right'];
    export default () => ways[Math.floor(Math.random() * 4)];`,
  'chatty.mjs': `import { writeSync } from 'node:fs';
    console.log('loading');
    export default () => {
      console.error('thinking');
      process.stdout.write('written\\n');
      writeSync(1, 'raw\\n');
    };`,
  'installed/package.json': '{}',
  'installed/wrap.mjs':
    "import { builtinBot } from 'gridchomp'; export default (game) => builtinBot(game);",
  'installed/node_modules/gridchomp/package.json':
    '{ "type": "module", "exports": "./library.js" }',
  'ran.mjs':
    "import { writeFileSync } from 'node:fs'; writeFileSync('it-ran', ''); export default () => {};",
  'spoiler.mjs': `import { mkdirSync } from 'node:fs';
    export default () => { mkdirSync('spoilt/spoiler-vs-builtin-seed-1.json', { recursive: true }); };`,
});

const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const namesIn = (name: string) => readdirSync(join(folder, name)).sort();
const node = (...args: string[]) =>
  execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

test('each game is the one that a loop of its own plays, whatever state the modules keep', () => {
  const flags = '--bot weaver.mjs --bot builtin --ghosts builtin --ghosts sweeper.mjs';
  const found = results(`ring.json ${flags} --rules rush --seed 7 --games 3 --record loops`);

  const expected = ['weaver.mjs', 'builtin'].flatMap((bot) =>
    ['builtin', 'sweeper.mjs'].map((ghosts) => {
      const ends = ['7', '8', '9'].map((seed) => {
        const replay = JSON.parse(node('loop.mjs', bot, ghosts, seed));
        const name = `loops/${bot}-vs-${ghosts}-seed-${seed}.json`.replaceAll('.mjs', '');
        expect(JSON.parse(read(name))).toEqual(replay);
        return replay.result;
      });
      const wins = ends.filter(({ phase }) => phase === 'won').length;
      const meanScore = ends.reduce((sum, { score }) => sum + score, 0) / 3;
      return { bot, ghosts, games: 3, wins, meanScore, faults: [] };
    }),
  );
  expect(found).toEqual(expected);
  expect(found.some(({ wins }) => wins > 0)).toBe(true);
  expect(verified('loops/builtin-vs-sweeper-seed-9.json').phase).toMatch(/won|lost/);
});

test('one core gives the same games as all, also for a bot that chooses at random', () => {
  const args = '--bot dice.mjs --games 3 --ticks 400 --json --record';
  expect(arena(args, 'all').stdout).toBe(onOneCore(`${args} one`).stdout);
  const inputsIn = (name: string) =>
    namesIn(name).map((file) => JSON.stringify(JSON.parse(read(`${name}/${file}`)).inputs));
  expect(inputsIn('all')).toEqual(inputsIn('one'));
  expect(new Set(inputsIn('all')).size).toBe(3);
});

test('--ticks is exact, a game that is cut off is no win or fault, and the seeds go round', () => {
  const [result] = results('--bot left.mjs --ticks 23 --seed 4294967295 --games 2 --record cut');
  const state = JSON.parse(gridchomp('simulate --keys 0:left --ticks 23 --seed 0').stdout);
  expect(result).toMatchObject({ wins: 0, meanScore: state.score, faults: [] });
  expect(namesIn('cut')).toEqual(
    [0, 4294967295].map((seed) => `left-vs-builtin-seed-${seed}.json`),
  );
  expect(verified('cut/left-vs-builtin-seed-0.json')).toEqual(state);
});

test('a bot that stands still is cut off after an hour of play', () => {
  expect(arena('hall.json --bot left.mjs --bot builtin --games 1')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(
      /^Bot {7}Ghosts {3}Games {2}Wins {2}Mean score {2}Cut off {2}Faults\nleft.mjs {2}builtin +1 +0 +120 +1 +0\nbuiltin {3}builtin +1 +1 +\d+ +0 +0\n$/,
    ),
  });
});

test('the default is 20 games of builtin against builtin, and FILE may be standard input', () => {
  const { stdout } = gridchomp('arena - --ticks 0 --json', JSON.stringify(HALL));
  expect(stdout).toBe(
    '[{"bot":"builtin","ghosts":"builtin","games":20,"wins":0,"meanScore":0,"faults":[]}]\n',
  );
});

test('where standard error is no terminal, it gets a line for each tenth of the games', () => {
  expect(arena('hall.json --games 30 --ticks 1').progress).toEqual(
    [3, 6, 9, 12, 15, 18, 21, 24, 27, 30].map((games) => `Games played: ${games} of 30\n`),
  );
  expect(arena('hall.json --games 1 --json').progress).toEqual(['Games played: 1 of 1\n']);
});

test('all that a module prints goes to standard error', () => {
  const { stdout, stderr } = arena('--bot chatty.mjs --games 1 --ticks 1 --json');
  expect(JSON.parse(stdout)).toMatchObject([{ bot: 'chatty.mjs', faults: [] }]);
  expect(stderr).toBe('loading\nthinking\nwritten\nraw\n');
});

test('a module may wrap the builtinBot of an installed package', () => {
  symlinkSync(
    join(folder, 'library.js'),
    join(folder, 'installed/node_modules/gridchomp/library.js'),
  );
  const bots = ['builtin', 'installed/wrap.mjs'];
  const found = results('--games 1 --ticks 900', ...each('--bot', bots));
  expect(found).toEqual(bots.map((bot) => ({ ...found[0], bot, faults: [] })));
  expect(found[0].meanScore).toBeGreaterThan(100);
});

test('any path and CommonJS work, and no two replays share a name', () => {
  const bots = [
    'a/bot.mjs',
    'b/bot.mjs',
    './left.mjs',
    './left.mjs',
    ODD,
    'plain.cjs',
    join(folder, 'compiled.cjs'),
  ];
  const found = results(
    'hall.json --games 1 --ticks 60 --record new/names',
    ...each('--bot', bots),
  );
  expect(found).toMatchObject(bots.map((bot) => ({ bot, meanScore: 120, faults: [] })));
  expect(namesIn('new/names')).toEqual([
    'a-bot-vs-builtin-seed-1.json',
    'b-bot-vs-builtin-seed-1.json',
    'compiled-vs-builtin-seed-1.json',
    'left-vs-builtin-2-seed-1.json',
    'left-vs-builtin-seed-1.json',
    'plain-vs-builtin-seed-1.json',
    '李-vs-builtin-seed-1.json',
  ]);
});

test('a replay that fails late loses neither the results nor the other replays', () => {
  const { status, stdout, stderr } = arena(
    '--bot spoiler.mjs --games 2 --ticks 1 --json --record spoilt',
  );
  expect(JSON.parse(stdout)).toMatchObject([{ games: 2, faults: [] }]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('seed-1.json. It is a folder.')]);
  expect(verified('spoilt/spoiler-vs-builtin-seed-2.json').tick).toBe(0);
});

describe('before any module runs', () => {
  beforeAll(() => {
    mkdirSync(join(folder, 'taken/ran-vs-builtin-seed-3.json'), { recursive: true });
    mkdirSync(join(folder, 'linked'));
    linkSync(join(folder, 'hall.json'), join(folder, 'linked/ran-vs-builtin-seed-20.json'));
  });

  test.each([
    ['--bot biultin', 1, 'Did you mean "builtin"?'],
    ['--ghosts Builtin', 1, 'Did you mean "builtin"?'],
    ['--bot a/bot', 1, 'Did you mean "a/bot.mjs"?'],
    ['--bot nobody/x.mjs --ghosts a', 1, "no such file.\ngridchomp: Can't read a. It is a folder."],
    ['--bot data:text/javascript,1', 1, 'only files, and no URLs'],
    ['--bot=', 2, '--bot needs the name of a file'],
    ['--ghosts --json', 2, '--ghosts needs a value'],
    ['left.mjs', 1, 'Each module needs a --bot or a --ghosts of its own.'],
    ['a/bot.mjs b/bot.mjs', 2, 'Each module needs a --bot or a --ghosts of its own.'],
    ['--games 10001', 2, 'from 1 to 10000'],
    ['--games 1 --games 2', 2, 'more than once'],
    ['--record long --ticks 864001', 2, 'from 0 to 864000'],
    ['--record -', 2, 'the name of a folder'],
    ['--record hall.json', 1, "Can't write replays to hall.json. It is a file."],
    ['--record taken', 1, 'seed-3.json. It is a folder.'],
    ['hall.json --record linked', 2, '--record would write over hall.json.'],
  ])('"%s" is refused', (args, status, message) => {
    const result = arena(`--bot ran.mjs ${args}`);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(existsSync(join(folder, 'it-ran'))).toBe(false);
  });

  test('a missing folder for temporary files is named', () => {
    const env = { ...process.env, TMPDIR: join(folder, 'gone') };
    const result = spawnSync(process.execPath, ['cli.js', 'arena'], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/temporary file in .*gone/),
    });
  });
});

test('a module given as FILE is read as a maze, and never run', () => {
  expect(arena('ran.mjs').status).toBe(1);
  expect(existsSync(join(folder, 'it-ran'))).toBe(false);
});

test('the help says whose rights a module has', () => {
  expect(arena('--help').stdout).toContain('Modules run with your rights');
});
