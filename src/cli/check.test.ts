import { join } from 'node:path';
import { checkLevel } from '../embed/library/library';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp } = useCommand();
const FLAT = '[1,1,1,1,1, 1,5,0,0,1, 1,1,1,1,1]';

test('--json reports the map and its counts', () => {
  const { status, stdout } = gridchomp('check - --json', '#######\n#P..oG#\n#######');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    width: 7,
    height: 3,
    walls: 16,
    dots: 2,
    energizers: 1,
  });
});

test('people get the maze with a pointer under the fault', () => {
  const { status, stdout } = gridchomp('check -', '#######\n#P.#.##\n#######');
  expect(status).toBe(1);
  expect(stdout).toMatch(/2 \| #P\.#\.##\n {4}\| .{4}\^.*unreachable-dot/);
  expect(stdout).toContain('error: Row 2, column 5:');
});

test('a pack gets an entry for each level, as the library gives, and people get each maze', () => {
  const levels = [{ map: ['#####', '#P.G#', '#####'] }, { map: ['#####', '#P#.#', '#####'] }];
  const pack = JSON.stringify({ version: 1, title: 'Two', levels });
  const { status, stdout } = gridchomp('check - --json', pack);
  const alone = levels.map((level) => checkLevel(JSON.stringify({ version: 1, ...level })));
  expect([status, JSON.parse(stdout)]).toEqual([1, checkLevel(pack)]);
  expect(JSON.parse(stdout)).toEqual({
    ok: false,
    title: 'Two',
    levels: alone,
    problems: [expect.objectContaining({ code: 'unreachable-dot', level: 2 })],
  });
  expect(gridchomp('check -', pack).stdout).toMatch(
    /^Level 1\n.*\nPlayable.*\nLevel 2\n.*error: Row 2, column 4.*not playable: 1 error.\n$/s,
  );
  expect(gridchomp('check - --width 5', pack).status).toBe(2);
});

test('--json prints an object even for a missing file', () => {
  const { status, stdout } = gridchomp(`check ${join(folder, 'none.txt')} --json`);
  expect([status, JSON.parse(stdout).ok]).toEqual([1, false]);
});

test('check, simulate and prove take a legend and a width', () => {
  const flags = '- --width 5 --legend 0=dot,1=wall,5=player';
  expect(JSON.parse(gridchomp(`check ${flags} --json`, FLAT).stdout).map[1]).toBe('#P..#');
  expect(JSON.parse(gridchomp(`simulate ${flags} --ticks 1`, FLAT).stdout).width).toBe(5);
  expect(gridchomp('prove - --width 4', FLAT).stderr).toContain('no map of width 4');
});

test('a file of several mazes lists them all, and --pick takes one in every command', () => {
  const text =
    'maze1 = [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]\nmaze2 = [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]';
  const json = (args: string) => JSON.parse(gridchomp(args, text).stdout);
  expect(json('check - --json')).toMatchObject({ width: 5, levels: [{ width: 5 }, { width: 6 }] });
  expect(json('check - --json --pick 2').width).toBe(6);
  expect(json('simulate - --ticks 1 --pick 2').width).toBe(6);
  expect(gridchomp('prove - --pick 3', text)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no maze 3'),
  });
});

test('a question names the answer to give, and answers add up', () => {
  const text =
    'maze = [[1,1,1,1,1,1,1],[1,0,0,0,0,0,1],[1,1,1,1,1,1,1]]\njam = [[1,1],[5,1]]\nme = [[3,1]]';
  const { stdout } = gridchomp('check -', text);
  expect(stdout).toMatch(
    /error: Row 2, column 2: The list "jam" .* --legend jam=energizer or --legend jam=ignored/,
  );
  const { map, legend } = JSON.parse(
    gridchomp('check - --json --legend jam=energizer --legend me=player', text).stdout,
  );
  expect(map[1]).toBe('#o.P.o#');
  expect(legend).toContainEqual({ value: 'jam', count: 2, role: 'energizer' });
  expect(gridchomp('check - --legend jamm=dot', text).stdout).toContain(
    "names jamm, which the file doesn't have",
  );
});

test('a legend may name a comma, an equals sign and a space', () => {
  const args = 'check - --json --legend ==wall,,=dot,space=energizer';
  expect(JSON.parse(gridchomp(args, '======\n=,, ,=\n======').stdout).map[1]).toBe('#..o.#');
});

test.each([
  ['check', "missing required argument 'FILE'"],
  ['check - --legend 0=dott', 'Did you mean "dot"?'],
  ['check - --legend 0', 'value=role pairs'],
  ['check - --pick 0', 'from 1 to 50'],
  ['check - --width 2', 'from 3 to 128'],
])('"%s" is wrong usage', (args, message) => {
  expect(gridchomp(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
