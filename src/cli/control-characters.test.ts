import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withoutPage } from '../import/kind-of-text';
import { useCommand } from '../dev/testing/command';

const { folder, gridchomp } = useCommand();
const ODD = 'Red\u001b[31m\u009b31m\u007f\u202eturned\u2066\u2028é';
/** Anything but a line break, printable ASCII and the few other characters that are meant. */
const RAW = /[^\n -~é×…\ufffd]/u;
const map = ['#######', '#P..oG#', '#######'];
const PACK = { version: 1, title: ODD, author: ODD, levels: [{ name: ODD, ghosts: [], map }] };
const BROKEN = {
  version: 1,
  colors: { [ODD]: 1 },
  rules: ODD,
  map: map.with(1, '#P\u001b\u009b\u202eG#'),
};

beforeAll(() => {
  writeFileSync(join(folder, 'pack.json'), JSON.stringify(PACK));
  writeFileSync(join(folder, 'broken.json'), JSON.stringify(BROKEN));
});

test.each([
  'check pack.json',
  'check broken.json',
  'check broken.json --json',
  'prove pack.json',
  'link broken.json',
  `simulate --rules ${ODD}`,
  `simulate --${ODD}`,
  `verify ${ODD}`,
  `export pack.json --out ${ODD}.html`,
  `export pack.json --out ${ODD}/none.html`,
  ODD,
])('case %# prints control characters as escapes', (args) => {
  const { stdout, stderr } = gridchomp(args);
  expect(stdout + stderr).not.toMatch(RAW);
  expect(stdout + stderr).toContain('\\u009b');
});

test("a line break in a file's name starts no line of its own", () => {
  expect(gridchomp('check a\nPlayable').stderr).toMatch(/^[^\n]*a\\u000aPlayable[^\n]*\n$/);
});

test('the maze keeps its columns', () => {
  expect(gridchomp('check broken.json').stdout).toMatch(/^ {2}2 \| #P.{3}G#$/m);
});

test('JSON and a printed page hold no control character, and the same text', () => {
  const json = gridchomp('check pack.json --json').stdout;
  const page = gridchomp('export pack.json --out -').stdout;
  expect(json + page).not.toMatch(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u);
  expect([JSON.parse(json).title, JSON.parse(withoutPage(page)).title]).toEqual([ODD, ODD]);
});
