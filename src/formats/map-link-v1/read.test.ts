import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { readGameHash } from '../game-link';
import { toLinkText } from '../link-text';

const fixture = (name: string) => readFileSync(join(__dirname, name), 'utf8');
const LINKS: { link: string; level: object }[] = [
  ...JSON.parse(fixture('fixtures/links.json')),
  {
    link: fixture('fixtures/link-v1.txt'),
    level: JSON.parse(fixture('../fixtures/exported-v1.json')),
  },
];
const read = async (bytes: Uint8Array) => readGameHash(`#map=${toLinkText(bytes, 1)}`);

test.each(LINKS)('released link %# reads as it always has', async ({ link, level }) => {
  expect((await readGameHash(link)).pack?.levels).toEqual([level]);
});

test.each([
  ['damaged-link', 'hello'],
  ['damaged-link', '\x01[1\0'],
  ['newer-version', '\x01{"version":2}\0'],
  ['too-large', '\x01{"version":1}\0\u00ff\u00ff'],
])('a bad link gives the error %s', async (code, text) => {
  expect((await read(new TextEncoder().encode(text))).problems).toMatchObject([{ code }]);
});

test('whatever a link holds gives a level or an error', async () => {
  const head = [...new TextEncoder().encode('\x01{"version":1}\0')];
  const property = fc.asyncProperty(fc.nat(head.length), fc.uint8Array(), async (kept, rest) => {
    const { pack, problems } = await read(Uint8Array.from([...head.slice(0, kept), ...rest]));
    expect(pack === null).toBe(problems.length > 0);
  });
  await fc.assert(property, { numRuns: 100 });
});
