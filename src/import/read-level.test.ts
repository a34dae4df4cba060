import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Game } from '../engine/game';
import { generateMap } from '../generator/generate';
import { classic } from '../rules/classic';
import { decode } from '../formats/decode';
import type { LevelReading } from '../formats/level';
import { gameJson, gameSource } from '../formats/game-export';
import { anyStoredLevel } from '../dev/testing/stored-levels';
import { repeated } from '../engine/setup';
import { readLevel } from './read-level';

const MAP = ['#######', '#P..oG#', '  ...  ', '#######'];
const TEXT = MAP.join('\n');
/** It has a prime number of cells, so no width fits. */
const FLAT_MAZE = generateMap({ width: 20, height: 21, seed: 1 }).join('').slice(0, -1);
const errorsOf = ({ problems }: LevelReading) =>
  problems.filter(({ severity }) => severity === 'error');
const withSettings = (settings: object) =>
  readLevel(JSON.stringify({ version: 1, map: MAP, ...settings }));

test('a version 1 file reads as it always has', () => {
  const text = readFileSync(`${__dirname}/../formats/fixtures/level-v1.json`, 'utf8');
  expect(readLevel(text).level).toEqual(JSON.parse(text));
});

test.each([
  ['plain', Buffer.from(TEXT)],
  ['with a BOM and CRLF', Buffer.from(`\ufeff${MAP.join('\r\n')}\r\n\r\n`)],
  ['indented and trimmed', Buffer.from(MAP.map((row) => `    ${row.trimEnd()}`).join('\n'))],
  ['between tabs', Buffer.from(MAP.map((row) => `\t${row}\t `).join('\n'))],
  ['with a title and a note', Buffer.from(`# My maze #\n\n${TEXT}\n\nGood luck.`)],
  ['under an underlined title', Buffer.from(`My maze\n=======\n\n${TEXT}`)],
  ['under a title of our letters', Buffer.from(`Go Go\n\n${TEXT}`)],
  ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['as JSON with a BOM', Buffer.from(`\ufeff ${JSON.stringify({ version: 1, map: MAP })}`)],
])('a map saved %s is the same map', (_, bytes) => {
  expect(readLevel(decode(bytes)).level?.map).toEqual(MAP);
});

test.each([
  ['JSON', gameJson],
  ['source', gameSource],
])('a level exported as %s is imported unchanged', (_, write) => {
  const property = fc.property(anyStoredLevel, (level) => {
    expect(readLevel(write(level)).level).toEqual(level);
  });
  fc.assert(property, { numRuns: 200 });
});

test('UTF-16 without a byte order mark is refused, and named as the cause', () => {
  expect(readLevel(decode(Buffer.from(TEXT, 'utf16le'))).problems).toMatchObject([
    { code: 'not-text', message: expect.stringContaining('UTF-16 without a byte order mark') },
  ]);
});

test.each([
  ['a picture', '89504e470d0a1a0a0000000d', 'pictures are not read'],
  ['a photo', 'ffd8ffe000104a464946', 'pictures are not read'],
  ['a workbook', '504b03041400060008', 'as CSV'],
  ['an older workbook', 'd0cf11e0a1b11ae10000', 'as CSV'],
])('%s is refused as what it is', (_, start, advice) => {
  expect(readLevel(decode(Buffer.from(start, 'hex'))).problems).toMatchObject([
    { code: 'not-text', message: expect.stringContaining(advice) },
  ]);
});

test('a typo in the first row is named, not skipped as a title', () => {
  expect(errorsOf(readLevel(TEXT.replace('#', 'x')))).toMatchObject([
    { code: 'unknown-symbol', row: 1, column: 1 },
  ]);
});

test('broken JSON is placed by line and column', () => {
  const [{ message }] = readLevel('{"version": 1,\n "map": ["###" "###"]}').problems;
  expect(message).toContain('line 2, column 16 of the file: comma expected');
});

test.each([
  ['', 'no-map'],
  ['#'.repeat(1024 * 1024 + 1), 'too-large'],
  ['#\n'.repeat(500_000), 'too-large'],
  [`#${'\t'.repeat(500_000)}#`, 'too-large'],
  [`{"map":${'['.repeat(500_000)}`, 'bad-json'],
  ['{"version": 2, "tiles": []}', 'newer-version'],
])('unreadable text %# is refused', (text, code) => {
  expect(readLevel(text)).toMatchObject({ level: null, problems: [{ code }] });
});

test.each([
  [{ energiserSeconds: 5 }, 'Did you mean "energizerSeconds"?'],
  [{ colors: { walls: 'red' } }, '"colors.walls". Did you mean "wall"?'],
  [{ colors: { wall: 'url(x)' } }, 'colors.wall must be a hex colour'],
  [{ colors: { wall: 'constructor' } }, 'colors.wall must be a hex colour'],
  [{ rules: 'clasic' }, 'Did you mean "classic"?'],
  [{ ghosts: [{ id: 'a b' }] }, 'ghosts[0].id must be'],
  [{ ghosts: [{ speed: 1 }] }, 'ghosts[0].id is missing'],
  [{ ghosts: [{ id: 'red', speed: 3.1 }] }, 'from 0.1 to 3, not 3.1'],
  [{ ghosts: [{ id: 'red', personality: 'toString' }] }, 'Choose from: chaser'],
  [{ ghosts: Array(17).fill({ id: 'red' }) }, 'at most 16'],
  [{ noUp: [{ x: 7, y: 1 }] }, 'noUp[0] is off the map'],
  [{ map: ['###', null] }, 'Row 2 of the map'],
  [{ map: undefined }, 'map is missing'],
  [{ version: '1' }, 'version must be 1'],
])('the setting %j is refused by name', (settings, message) => {
  expect(errorsOf(withSettings(settings))).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});

test('every unknown setting is named, even one that all objects inherit', () => {
  const text = `{"version": 1, "map": ${JSON.stringify(MAP)}, "__proto__": 1, "toString": 2}`;
  expect(errorsOf(readLevel(text)).map(({ code }) => code)).toEqual(
    Array(2).fill('unknown-setting'),
  );
});

test('any input gives either an error or a level that plays', () => {
  const key = fc.constantFrom('version', 'name', 'rules', 'map', 'colors', 'ghosts', 'noUp');
  const json = fc
    .dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 })
    .map((settings) => JSON.stringify({ map: MAP, ...settings }));
  const drawn = fc.string({ unit: fc.constantFrom(...'##...o-G= \n\n'), size: 'medium' });
  const property = fc.property(fc.oneof(json, drawn, fc.string({ unit: 'binary' })), (text) => {
    const { level, problems } = readLevel(text);
    expect(problems.some(({ severity }) => severity === 'error')).toBe(level === null);
    if (level) {
      new Game({ rules: classic, pack: repeated(level), startLevel: 1, seed: 1 })
        .skipOpening()
        .tick();
    }
  });
  fc.assert(property, { numRuns: 500 });
});

test.each([
  ['--legend', '[[1,1,1,1,1],[1,5,0,0,1],[1,1,1,1,1]]'],
  ['--width', `[${[...FLAT_MAZE].map((symbol) => Number(symbol === '#'))}]`],
])("advice to use %s names the editor's way too", (option, text) => {
  const advice = readLevel(text).problems.find(({ message }) => message.includes(option));
  expect(advice?.message).toContain("the editor's picker");
});
