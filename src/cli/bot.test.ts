import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp } = useCommand();
const HALL = JSON.stringify({ version: 1, map: ['#######', '#..P..#', '#######'], ghosts: [] });
const BLOCKED = JSON.stringify({
  version: 1,
  map: ['#####', '#.GP#', '#####'],
  ghosts: [{ id: 'red', speed: 0.1 }],
});

test('the bot plays a level through the whole campaign', () => {
  expect(JSON.parse(gridchomp('simulate - --bot', HALL).stdout)).toMatchObject({
    phase: 'won',
    level: 8,
  });
});

test.each([
  '--bot --rules hunt --seed 7 --ticks 900',
  '--keys 0:right,40:up --level 2',
  '--ticks 0',
])('a game recorded with %s verifies, and ends alike', (args) => {
  const { stdout } = gridchomp(`simulate ${args} --record game.json`);
  expect(gridchomp('verify game.json')).toMatchObject({ status: 0, stdout });
});

test('a proof verifies, and ends as the level is cleared', () => {
  const { status, stdout } = gridchomp('prove - --rules Orchard --record proof.json', HALL);
  expect(status).toBe(0);
  expect(stdout).toMatch(/orchard rules .* Lives lost: 0\.\nDifficulty: easy\./);
  const verified = gridchomp('verify proof.json');
  expect(verified.status).toBe(0);
  expect(JSON.parse(verified.stdout)).toMatchObject({ phase: 'cleared', remaining: 0, lives: 3 });
});

test('a proof under blitz survives the clock', () => {
  const { stdout } = gridchomp('prove - --rules blitz --record proof.json', HALL);
  expect(stdout).toMatch(/^Survived under the blitz rules in 180\.0 s/);
  expect(JSON.parse(gridchomp('verify proof.json').stdout)).toMatchObject({
    phase: 'won',
    attack: { ticksLeft: 0, dotPoints: 50, pace: 160 },
  });
});

test('a pack is played in order, and its replay verifies', () => {
  const pack = JSON.stringify({
    version: 1,
    lives: 7,
    levels: [JSON.parse(HALL), JSON.parse(HALL)],
  });
  const { stdout } = gridchomp('simulate - --bot --record pack.json', pack);
  expect(JSON.parse(stdout)).toMatchObject({ phase: 'won', level: 2, lives: 7 });
  expect(gridchomp('verify pack.json')).toMatchObject({ status: 0, stdout });
  expect(gridchomp('simulate - --level 3', pack).stderr).toContain('from 1 to 2');
  expect(gridchomp('prove - --record proof.json', pack).status).toBe(2);
});

test('each level of a pack is proved, and one with no way is named', () => {
  const levels = [{ ...JSON.parse(BLOCKED), name: 'Jam' }, JSON.parse(HALL)];
  const { status, stdout, stderr } = gridchomp('prove -', JSON.stringify({ version: 1, levels }));
  expect(stdout).toMatch(
    /^Level 1, "Jam"\n {2}No way found.\n {2}Its best run left 1 dot\.\n( {2}.*\n)+Level 2\n {2}Cleared/,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('clear level 1, "Jam" under')]);
});

test('with no way found, prove exits 1 and writes nothing', () => {
  const { status, stderr } = gridchomp('prove - --record none.json', BLOCKED);
  expect([status, stderr]).toEqual([1, expect.stringContaining('found no way')]);
  expect(existsSync(join(folder, 'none.json'))).toBe(false);
});

test('a failed proof marks what was left and where lives were lost, and can write its best run', () => {
  const { stdout } = gridchomp('prove - --record-best best.json', BLOCKED);
  expect(stdout).toContain('Its best run left 1 dot.\n#####\n#.GP#\n ^');
  expect(stdout).toMatch(
    /\n! marks where a life was lost.*\nCaught by red at row 2, column [34], /,
  );
  expect(JSON.parse(gridchomp('verify best.json').stdout)).toMatchObject({ remaining: 1 });
});

test('--json reports each level, and a way that costs a life is said to', () => {
  const pockets = { map: ['#########', '#.<.P.>.#', '#########'], ghosts: [], timeLimit: 20 };
  const pack = JSON.stringify({ version: 1, levels: [pockets, JSON.parse(BLOCKED)] });
  const { status, stdout } = gridchomp('prove - --json', pack);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      levels: [
        { level: 1, cleared: true, left: [], lostLives: [{ cause: 'clock', row: 2 }] },
        {
          cleared: false,
          difficulty: { word: 'brutal', livesPerClear: expect.any(Number) },
          goalsLeft: { dots: 1 },
          left: [{ what: 'dot', row: 2, column: 2 }],
        },
      ],
    },
  ]);
  expect(gridchomp('prove -', JSON.stringify({ version: 1, ...pockets })).stdout).toMatch(
    /Lives lost: 1\.\n.*\nIt found no way that keeps every life, though there may be one\./,
  );
});

test.each([
  ['prove', 2, "missing required argument 'FILE'"],
  ['prove - --rules hunter', 2, 'Did you mean "hunt"?'],
  ['prove maze.txt --record ./maze.txt', 2, 'would write over the level'],
  ['simulate --bot --keys 0:up', 2, 'not both'],
  ['simulate --record -', 2, 'needs the name of a file'],
  ['simulate --record long.json --ticks 864001', 2, 'from 0 to 864000'],
  ['simulate --record nowhere/game.json', 1, 'There is no such folder.'],
])('%s exits %i and says: %s', (args, status, message) => {
  expect(gridchomp(args, HALL)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
