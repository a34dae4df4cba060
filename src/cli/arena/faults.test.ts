import { once } from 'node:events';
import { each, useArena } from '../../dev/testing/arena';

/** Each slip, and how its message goes on after the name, the seed and the tick. */
const BOTS: Record<string, [source: string, message: string | RegExp]> = {
  'typo #1.mjs': [
    'export default () => {\n  gme.step(); };',
    'ReferenceError: gme is not defined (typo #1.mjs:2)',
  ],
  'null (1).cjs': ['module.exports = () =>\n  null.x;', /^TypeError: .* \(null \(1\).cjs:2\)$/],
  'cell.mjs': ['export default (game) =>\n  game.exits({});', /^TypeError: cell must be .*:2\)$/],
  'text.mjs': ["export default () => { throw 'no'; };", "It threw 'no'."],
  'lft.mjs': [
    "export default () => 'lft';",
    `The bot's direction can't be "lft". Did you mean "left"?`,
  ],
  'uncalled.mjs': [
    'export default (game) => game.step;',
    /^The bot's direction can't be a function\./,
  ],
  'async.mjs': ['export default async () => { throw 1; };', /^A bot must answer at once/],
  'exit.mjs': [
    'export default () => {\n  try { process.exit(0); } catch {} };',
    'It called process.exit(). (exit.mjs:2)',
  ],
  'kill.mjs': [
    "export default () => { process.kill(process.pid, 'SIGKILL'); };",
    'It crashed Node, which ended with SIGKILL.',
  ],
  'stack.mjs': ['export default function f() { f(); }', /^It ran out of stack.*stack.mjs:1\)$/],
  'brace.mjs': [
    'function bot() {\nexport default bot;',
    "SyntaxError: Unexpected token 'export' (brace.mjs:2)",
  ],
  'script.cjs': ['export default () => {};', /End the file's name with \.mjs\./],
  'bare/wrap.mjs': [
    "export { builtinBot as default } from 'gridchomp';",
    /Install it in the module/,
  ],
  'syntax.mjs': ['\nexport default (;', /^SyntaxError: .* \(syntax.mjs:2\)$/],
  'importer.mjs': ["export { default } from './syntax.mjs';", /^SyntaxError: .* \(syntax.mjs:2\)$/],
  'named.mjs': ['export function bot() {}', 'It has no default export. Write: export default bot'],
  'number.mjs': ['export default 7;', /^Its default export is 7, not a function/],
  'await.mjs': ['await new Promise(() => {});', /a top-level await never ends/],
  'math.mjs': [
    "export default () => { Math.ceil = 3; return 'left'; };",
    'The game broke after it ran: Math.ceil is not a function',
  ],
  'bot.py': ['def bot(game): pass', /A module is JavaScript/],
};
const AFTER_A_WHILE = `export default (game) => { if (game.report().tick < 30) return 'left';`;

const { arena, onOneCore, results, verified, start } = useArena({
  ...Object.fromEntries(Object.entries(BOTS).map(([name, [source]]) => [name, source])),
  'bare/package.json': '{}',
  'timers.mjs': `await new Promise((resolve) => setTimeout(resolve, 1));
    setInterval(() => {}, 1e3);
    export default () => { setTimeout(() => { throw 1; }); return 'left'; };`,
  'alarm.mjs': `setInterval(() => { if (globalThis.areGhostsLoading) throw new Error('Ring'); });
    export default () => {};`,
  'ghosts/slow-start.mjs': `globalThis.areGhostsLoading = true;
    await new Promise((resolve) => setTimeout(resolve, 50));
    export default () => {};`,
  'late.mjs': `${AFTER_A_WHILE} throw new Error('Lost at ' + Math.random()); };`,
  'endless.mjs': `${AFTER_A_WHILE} console.log('Last words'); for (;;) console.log('Again'); };`,
  'endless-import.mjs': "console.log('Loading'); for (;;);",
  'hangs-once.mjs': `import { existsSync, writeFileSync } from 'node:fs';
    if (!existsSync('has-hung')) { writeFileSync('has-hung', ''); for (;;); }
    export default () => 'left';`,
  'unawaited.mjs': `import { readFile } from 'node:fs/promises';
    readFile('cli.js').then(() => readFile('weights.json'));
    export default () => {};`,
  'waiter.mjs': `import { execFileSync } from 'node:child_process';
    const program = 'console.log("Started"); setTimeout(() => {}, 200_000)';
    export default () => { execFileSync(process.execPath, ['-e', program], { stdio: 'inherit' }); };`,
  // This looks ahead before the real game has run a tick, so it is the first to meet the ghosts.
  'searcher.mjs': `export default (game) => {
      try { for (let step = 0; step < 50; step++) game.step(); } catch { return 'nonsense'; }
    };`,
  // The ghosts go 300 calls deeper, so the stack runs out in them. Asking at every depth takes seconds.
  'diver.mjs': `export default function dive(game, depth = 0) {
      if (depth % 100 === 0) game.clone().tick();
      dive(game, depth + 1);
    }`,
  'ghosts/fine.mjs':
    'const deep = (n) => n && deep(n - 1) + 0; export default () => { deep(300); };',
  'ghosts/throws.mjs': "export default () => {\n  throw new Error('Boo'); };",
  'ghosts/nonsense.mjs': 'export default () => 5;',
  'ghosts/stack.mjs': 'export default function f() { f(); }',
  'ghosts/kill.mjs': "export default () => { process.kill(process.pid, 'SIGKILL'); };",
  'ghosts/endless.mjs': 'export default () => { for (;;); };',
  'ghosts/late.mjs': `export default (game) => { if (game.report().tick > 200) throw 1; return { x: 0, y: 0 }; };`,
  // Filling memory is slow on some machines, so it is spread over many answers.
  'ghosts/hoard.mjs': `const kept = [];
    export default () => { kept.push(Buffer.alloc(2 ** 24, 1)); };`,
  'keeper.mjs': `import { builtinBot } from './library.js';
    const [row, kept] = [Array(10_000).fill(0), []];
    export default (game) => { for (let n = 0; n < 40; n++) kept.push(row.slice()); return builtinBot(game); };`,
  'ghosts/litter.mjs': `const row = Array(10_000).fill(0);
    export default () => { for (let n = 0; n < 200; n++) globalThis.litter = row.slice(); };`,
  'looker.mjs': 'export default (game) => { for (let n = 0; n < 3; n++) game.clone().step(); };',
});

test('each slip loses its game, is named with its cause and place, and stops nobody else', () => {
  const found = results(
    '--games 1 --seed 5 --ticks 60',
    ...each('--bot', [...Object.keys(BOTS), 'timers.mjs']),
  );
  expect(found.pop()).toMatchObject({ bot: 'timers.mjs', faults: [] });
  Object.entries(BOTS).forEach(([bot, [, message]], index) => {
    expect(found[index]).toMatchObject({
      bot,
      games: 1,
      wins: 0,
      meanScore: 0,
      faults: [expect.anything()],
    });
    const [, name, cause] = /^(.*), seed 5, tick 0: (.*)$/.exec(found[index].faults[0])!;
    expect([name, cause]).toEqual([
      bot,
      typeof message === 'string' ? message : expect.stringMatching(message),
    ]);
  });
});

test("ghosts that fail in a bot's search lose, though the bot would catch the error", () => {
  const ghosts = ['throws', 'nonsense', 'stack', 'kill', 'endless'].map(
    (name) => `ghosts/${name}.mjs`,
  );
  const found = results('--bot searcher.mjs --games 1', ...each('--ghosts', ghosts));
  expect(found.map(({ wins }) => wins)).toEqual([1, 1, 1, 1, 1]);
  expect(found.flatMap(({ faults }) => faults)).toEqual([
    'ghosts/throws.mjs, seed 1, tick 0: Error: Boo (ghosts/throws.mjs:2)',
    expect.stringMatching(/^ghosts\/nonsense.mjs, .* 0: A ghostTarget must .* It returned 5\.$/),
    expect.stringMatching(/^ghosts\/stack.mjs, .* out of stack/),
    expect.stringMatching(/^ghosts\/kill.mjs, .* crashed/),
    'ghosts/endless.mjs, seed 1, tick 0: It hung. An answer may take 2 seconds.',
  ]);
});

test("ghosts aren't blamed for a bot's full stack, or for what it left running", () => {
  expect(
    results('--bot diver.mjs --bot unawaited.mjs --ghosts ghosts/fine.mjs --games 1'),
  ).toMatchObject([
    { wins: 0, faults: [expect.stringMatching(/^diver.mjs, .* out of stack/)] },
    { wins: 0, faults: [expect.stringMatching(/^unawaited.mjs, .*weights.json/)] },
  ]);
});

test("a bot's timer that throws while the ghosts load is the bot's fault", () => {
  expect(results('--bot alarm.mjs --ghosts ghosts/slow-start.mjs --games 1')).toMatchObject([
    { wins: 0, faults: ['alarm.mjs, seed 1, tick 0: Error: Ring (alarm.mjs:1)'] },
  ]);
});

test('the side that fills the memory loses', () => {
  expect(results('--bot looker.mjs --ghosts ghosts/hoard.mjs --games 1')).toMatchObject([
    { wins: 1, faults: [expect.stringMatching(/^ghosts\/hoard.mjs, .* ran out of memory/)] },
  ]);
});

test("ghosts that make much garbage aren't blamed for the memory that a bot keeps", () => {
  expect(results('--bot keeper.mjs --ghosts ghosts/litter.mjs --games 1')).toMatchObject([
    { wins: 0, faults: [expect.stringMatching(/^keeper.mjs, .* ran out of memory/)] },
  ]);
});

test('a game with a fault keeps its score and its replay so far, and a hang its last words', () => {
  const { stdout, stderr } = arena(
    '--bot late.mjs --bot endless.mjs --bot builtin --ghosts ghosts/late.mjs --games 1 --json --record cut',
  );
  const found = JSON.parse(stdout);
  const states = ['late', 'endless', 'builtin'].map((bot) =>
    verified(`cut/${bot}-vs-late-seed-1.json`),
  );
  expect(found).toMatchObject(states.map(({ score }) => ({ meanScore: score })));
  expect(states[0].score).toBeGreaterThan(0);
  expect(states[1]).toEqual(states[0]);
  expect(states[2].tick).toBeGreaterThan(150);
  expect(found[1].faults).toEqual([
    `endless.mjs, seed 1, tick ${states[1].tick}: It hung. An answer may take 2 seconds.`,
  ]);
  expect(stderr).toMatch(/^Last words\n(Again\n)+.*\ngridchomp: A module printed over 32 kB.*\n$/);
});

test('a module that hangs while loading loses that game, and plays the next', () => {
  const { stdout } = onOneCore('--bot hangs-once.mjs --games 2 --ticks 60 --json');
  const [{ faults, meanScore }] = JSON.parse(stdout);
  expect(faults).toEqual([
    'hangs-once.mjs, seed 1, tick 0: It hung while loading, which may take 5 seconds.',
  ]);
  expect(meanScore).toBeGreaterThan(0);
});

test('the table groups faults that repeat, and the status is 0', () => {
  const { status, stdout } = arena(
    '--bot late.mjs --ghosts builtin --ghosts ghosts/nonsense.mjs --games 2',
  );
  expect(status).toBe(0);
  expect(stdout.split('\n').slice(3)).toEqual([
    '',
    'Faults of the bot late.mjs:',
    expect.stringMatching(/^ {2}Error: Lost at 0\.\d+ \(late.mjs:1\)$/),
    expect.stringMatching(/^ {4}In 2 games, first against builtin with seed 1, at tick 3\d\.$/),
    '',
    'Faults of the ghosts ghosts/nonsense.mjs:',
    expect.stringContaining('It returned 5.'),
    '    In 2 games, first against late.mjs with seed 1, at tick 0.',
    '',
  ]);
});

// The module's own program holds the command's standard error, so that closes only when all have ended.
test('a module that waits for a program hangs, and the program is ended', async () => {
  const child = start('arena --bot waiter.mjs --games 1 --json');
  child.stderr.resume();
  const [[output]] = await Promise.all([once(child.stdout, 'data'), once(child, 'close')]);
  expect(JSON.parse(output)[0].faults).toEqual([expect.stringContaining('It hung.')]);
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s leaves nothing running', async (signal) => {
  const child = start('arena --bot waiter.mjs --bot endless-import.mjs --games 1');
  await once(child.stderr, 'data');
  child.kill(signal);
  expect(await once(child, 'close')).toEqual([null, signal]);
});
