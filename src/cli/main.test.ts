import { once } from 'node:events';
import { join } from 'node:path';
import { createGame } from '../embed/library/library';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp, start } = useCommand();
const HALL = JSON.stringify({ version: 1, map: ['#######', '#..P..#', '#######'], ghosts: [] });

const states = (args: string, input?: string) =>
  gridchomp(`simulate ${args}`, input)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('--ticks N runs ticks 0 to N-1, and the trace ends on the last state', () => {
  const trace = states('--ticks 3 --level 2 --trace');
  expect(trace).toMatchObject([0, 1, 2].map((tick) => ({ tick, level: 2, phase: 'playing' })));
  expect(states('--ticks 3 --level 2')).toEqual([trace[2]]);
});

test('keys steer on their tick', () => {
  const trace = states('- --keys 2:left,0:right --ticks 3 --trace', HALL);
  expect(trace.map(({ pacman }) => pacman.facing)).toEqual(['right', 'right', 'left']);
});

test('--revision 1 misses a turn that is pressed late, and the latest takes it', () => {
  const maze = '#######\n###.###\n#.. P.#\n#######';
  const facing = (flags: string) =>
    states(`- --keys 10:up --ticks 12${flags}`, maze)[0].pacman.facing;
  expect([' --revision 1', ' --revision 2', ''].map(facing)).toEqual(['left', 'up', 'up']);
});

test('the library reports what simulate prints, with the same defaults', () => {
  const game = createGame();
  const reports = Array.from({ length: 400 }, (_, tick) => {
    game.tick(tick === 30 ? 'up' : undefined);
    return game.report();
  });
  expect(states('--keys 30:up --ticks 400 --trace')).toEqual(reports);
});

test('play stops when the game is over, or else after an hour', () => {
  expect(states('--seed 5')).toMatchObject([{ phase: 'lost', lives: 0 }]);
  expect(states('-', HALL)).toMatchObject([{ phase: 'playing', tick: 215_999 }]);
});

test.each([
  ['simulat', '', 2, 'Did you mean "simulate"?'],
  ['--port 70000', '', 2, 'from 0 to 65535'],
  ['simulate --tick 5', '', 2, 'Did you mean one of --pick, --ticks?'],
  ['simulate --seed --trace', '', 2, '--seed needs a value'],
  ['simulate --seed 1 --seed 2', '', 2, 'more than once'],
  ['simulate --trace=1', '', 2, "unknown option '--trace=1'"],
  ['simulate a.txt b.txt', '', 2, 'too many arguments'],
  ['--port 0 serve', '', 2, 'after the command'],
  ['simulate --revision 3', '', 2, '--revision takes a whole number from 1 to 2'],
  ['simulate --level 0', '', 2, '--level takes a whole number'],
  ['simulate --keys 0:lft', '', 2, 'Did you mean "left"?'],
  ['simulate --rules nope', '', 2, 'no rule set "nope"'],
  ['simulate missing.txt', '', 1, 'no such file'],
  ['simulate -', '#####\n#P?.#\n#####', 1, 'Row 2, column 3'],
])('"%s" fails with a message and no stack trace', (args, input, status, message) => {
  const result = gridchomp(args, input);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test.each(['--help', 'simulate --help', 'simulate --record -h'])(
  '"%s" prints the usage',
  (args) => {
    expect(gridchomp(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/) });
  },
);

test('input past the limit is refused without waiting for its end', async () => {
  const child = start('simulate -');
  child.stdin.write('#'.repeat(1024 * 1024 + 1));
  const [message, exit] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  expect([String(message), exit[0]]).toEqual([expect.stringContaining('1 MB'), 1]);
});

test('an endless trace ends quietly when its reader leaves', async () => {
  const child = start('simulate - --trace --ticks 999999999999');
  child.stdin.end(HALL);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('a game is recorded to its end, though the reader of its trace leaves', async () => {
  const file = join(folder, 'cut-short.json');
  const child = start(`simulate --seed 5 --trace --record ${file}`);
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(JSON.parse(gridchomp(`verify ${file}`).stdout)).toEqual(states('--seed 5')[0]);
});

test('a level at fault exits 1, though nobody reads why', async () => {
  const child = start('check -');
  child.stdout.destroy();
  child.stdin.end('#####\n#P#.#\n#####');
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('the server gives the site and nothing beside it, and a busy port is named', async () => {
  const server = start('--port 0');
  try {
    const [url, port] = /http:\S+:(\d+)\//.exec(String(await once(server.stdout, 'data')))!;
    const paths = ['?level=2', 'main.js', '..%2Fcli.js', '%zz'];
    const answers = await Promise.all(paths.map((path) => fetch(url + path, { method: 'HEAD' })));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 404, 404]);
    const headers = { 'if-none-match': answers[0].headers.get('etag')! };
    const again = await Promise.all([url, `${url}main.js`].map((at) => fetch(at, { headers })));
    expect(again.map(({ status }) => status)).toEqual([304, 200]);
    expect(gridchomp(`--port ${port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is in use'),
    });
  } finally {
    server.kill();
  }
});
