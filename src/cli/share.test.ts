import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, times } from 'lodash-es';
import { readGameHash } from '../formats/game-link';
import { generateMap } from '../generator/generate';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp } = useCommand();
const map = ['#######', '#P..oG#', '#######'];
const PACK = { version: 1, title: 'Two', lives: 5, levels: [{ name: 'Hall', map }, { map }] };
const SEALED = JSON.stringify({ ...PACK, levels: [{ map }, { map: ['#####', '#P#.#', '#####'] }] });

test.each([
  ['#pack=', JSON.stringify(PACK), PACK],
  ['#map=', map.join('\n'), { levels: [{ map }] }],
])('link prints one line, a %s that holds the game', async (mark, text, pack) => {
  const { status, stdout } = gridchomp('link -', text);
  expect([status, stdout]).toEqual([0, expect.stringMatching(`^${mark}[\\w.-]+\n$`)]);
  expect((await readGameHash(stdout)).pack).toMatchObject(pack);
});

test('link takes a foreign maze by --pick, and keeps its notes out of the link', async () => {
  const text =
    'a = [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]]\nb = [[1,1,1,1,1,1],[1,0,0,0,0,1],[1,1,1,1,1,1]]';
  const { stdout, stderr } = gridchomp('link - --pick 2', text);
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/^#map=\S+\n$/),
    expect.stringMatching(/\S/),
  ]);
  expect((await readGameHash(stdout)).pack?.levels[0].map[0]).toBe('######');
});

test('a pack of thirty 28 × 31 mazes is exported in under 620 kB', () => {
  const levels = range(30).map((seed) => ({
    map: generateMap({ width: 28, height: 31, seed }),
  }));
  expect(gridchomp('export - --out long.html', JSON.stringify({ ...PACK, levels })).status).toBe(0);
  expect(statSync(join(folder, 'long.html')).size).toBeLessThan(620_000);
});

test('export writes the same page to a file and to standard output', () => {
  gridchomp('export - --out game.html', JSON.stringify(PACK));
  const { stdout } = gridchomp('export - --out -', JSON.stringify(PACK));
  expect(stdout).toContain('<title>Two</title>');
  expect(stdout === readFileSync(join(folder, 'game.html'), 'utf8')).toBe(true);
});

test.each([
  ['link -', 1, 'in level 2'],
  ['export - --out none.html', 1, 'in level 2'],
  ['export pack.json', 2, "required option '--out"],
  ['export pack.json --out ./pack.json', 2, 'would write over'],
  ['export pack.json --out nowhere/none.html', 1, 'There is no such folder.'],
])('%s exits %i, writes nothing and says: %s', (args, status, message) => {
  const source = join(folder, 'pack.json');
  writeFileSync(source, JSON.stringify(PACK));
  const stderr = expect.stringContaining(message);
  expect(gridchomp(args, SEALED)).toMatchObject({ status, stdout: '', stderr });
  expect(existsSync(join(folder, 'none.html'))).toBe(false);
  expect(JSON.parse(readFileSync(source, 'utf8'))).toEqual(PACK);
});

test.each([
  ['maze', JSON.stringify({ version: 1, map: ['#######', '#P.>.G#', '#######'] })],
  ['pack', JSON.stringify({ ...PACK, title: '</grid-chomp> &lt; é' })],
])('check reads the link and the page of a %s as it does the file', (kind, text) => {
  const page = join(folder, `${kind}-again.html`);
  gridchomp(`export - --out ${page}`, text);
  const link = `https://example.com/${gridchomp('link -', text).stdout}`;
  const expected = gridchomp('check - --json', text).stdout;
  expect(JSON.parse(expected).ok).toBe(true);
  expect(gridchomp(`check ${page} --json`).stdout).toBe(expected);
  expect(gridchomp('check - --json', link).stdout).toBe(expected);
});

test('a page of over 1 MB is read, as long as the game in it is no larger', () => {
  const levels = times(50, () => ({ map: generateMap({ width: 128, height: 128, seed: 1 }) }));
  gridchomp('export - --out large.html', JSON.stringify({ version: 1, levels }));
  expect(statSync(join(folder, 'large.html')).size).toBeGreaterThan(MAX_TEXT_BYTES);
  expect(gridchomp('link large.html')).toMatchObject({ status: 0, stderr: '' });
  const tooLarge = `<grid-chomp>${'#'.repeat(MAX_TEXT_BYTES + 1)}</grid-chomp>`;
  expect(gridchomp('link -', tooLarge).stderr).toContain('more than 1 MB');
});
