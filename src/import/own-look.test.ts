import { range, uniq } from 'lodash-es';
import { gameJson, gameSource } from '../formats/game-export';
import { kindOfText } from './kind-of-text';
import { readAnyGame } from './read-level';

const map = ['#########', '#P..o..G#', '#.#####.#', '#.......#', '#########'];
const numbers = map.map((row) => [...row].map((cell) => (cell === '#' ? 1 : 0)));
/** This picture would make a good maze. */
const rows = [
  '#########',
  '#...#...#',
  '#.#.#.#.#',
  '#.#...#.#',
  '#.#####.#',
  '#.......#',
  '#########',
];
const palette = { '#': 'brown' };
const GAMES = [
  { palette, art: { wall: rows }, map },
  { palette, cast: { tom: { art: rows } }, map },
  { palette, art: { wall: rows }, levels: [{ map }] },
];
const rowsOf = (text: string) => readAnyGame(text).levels[0]?.rows;

test.each([
  { walls: '#' },
  { walls: 'blue' },
  { cells: 45 },
  { pills: 1 },
  { start: 'left' },
  { palette: ['red', 'blue'] },
  { palette: { '#': 'blue', '.': 'white' } },
  { palette: { 0: 'rgb(0,0,0)', 1: 'rgb(0,0,255)' } },
  { art: 'tiles.png' },
  { art: { sheet: 'tiles.png' }, icon: '🍒' },
  { symbols: { wall: '🧱', dot: '🍒' } },
  { badges: [{ at: 'top', icon: '👻' }] },
  { art: { wall: '#', pacman: ['open.png', 'shut.png'] } },
])("another game's %j doesn't keep its maze from being read", (extra) => {
  const asCode = (game: object) =>
    `const level = ${JSON.stringify(game).replace('{', '{ name: title(),')}`;
  for (const write of [JSON.stringify, asCode]) {
    for (const game of [{ map }, { version: 1, map: numbers }]) {
      const text = write({ ...extra, ...game });
      expect(kindOfText(text).kind).toBe('foreign');
      expect(readAnyGame(text).pack?.levels[0].map[2]).toBe(map[2]);
    }
  }
});

test.each([{ wall: 1 }, { legend: { '#': { art: 'wall.png' } } }])(
  'JSON with a version and %j is still imported',
  (extra) => expect(rowsOf(JSON.stringify({ version: 1, ...extra, map: numbers }))[2]).toBe(map[2]),
);

test.each(['walls', 'art'])('a maze under the key %s is read', (key) => {
  expect(rowsOf(JSON.stringify({ palette: { 0: 'black', 1: 'blue' }, [key]: numbers }))[2]).toBe(
    map[2],
  );
  expect(rowsOf(JSON.stringify({ palette, [key]: map }))).toEqual(map);
});

test.each([
  { walls: 'brick' },
  { art: { dot: '🧀' } },
  { palette, ghosts: [{ id: 'tom', art: rows }] },
])('a level with %j and no version keeps its look', (look) => {
  expect(readAnyGame(JSON.stringify({ ...look, map })).lone?.level).toMatchObject(look);
});

test.each([
  [{ title: 'Den', art: { dot: '🧀' }, map }, 'There is no setting "title"'],
  [{ palette, Art: { wall: rows }, map }, 'Did you mean "art"?'],
  [{ palette, cast: { tom: { atr: rows } }, map }, 'Did you mean "art"?'],
  [{ art: { dot: '🧀' }, levels: [{ map }] }, 'version is missing'],
  [{ palette, art: { wall: rows } }, 'map is missing'],
])('a wrong file with pictures gets our error (%#)', (game, words) => {
  expect(readAnyGame(JSON.stringify(game)).problems[0].message).toContain(words);
});

test.each(GAMES)('a file with pictures stays ours, whichever character it loses (%#)', (game) => {
  for (const text of [gameJson(game), gameSource(game)]) {
    const damaged = range(text.length).map((at) => text.slice(0, at) + text.slice(at + 1));
    expect(damaged.filter((one) => kindOfText(one).kind !== 'ours')).toEqual([]);
  }
});

test.each([...GAMES, { art: { dot: '🧀' }, map }, { legend: { x: { art: '🧀' } }, map }])(
  'a file with pictures and no version is never imported, with a character lost or added (%#)',
  (game) => {
    for (const written of [JSON.stringify(game), gameSource(game)]) {
      const text = [...written.replace('version: 1,', '')];
      const damaged = range(text.length).flatMap((at) => [
        text.toSpliced(at, 1).join(''),
        ...[...'x,"'].map((stray) => text.toSpliced(at, 0, stray).join('')),
      ]);
      const foreign = damaged.filter((one) => kindOfText(one).kind !== 'ours');
      const pictured = foreign.filter((one) => one.includes('🧀') || one.includes(rows[1]));
      expect(pictured.filter((one) => readAnyGame(one).pack)).toEqual([]);
    }
  },
);

/** Each text that has one character lost or added. */
const slipsIn = (text: string) =>
  range(text.length + 1).flatMap((at) =>
    ['', ...'x,"'].map((stray) => text.slice(0, at) + stray + text.slice(stray ? at : at + 1)),
  );

test.each([
  ...GAMES,
  { palette, ghosts: [{ id: 'tom', art: rows }], map },
  { art: { dot: '🧀' }, map },
  { art: { dot: '🧀' }, levels: [{ map }] },
  { legend: { x: { art: '🧀' } }, map },
  { palette, levels: [{ cast: { tom: { art: [rows, rows] } }, map }] },
])('JSON with no version stays ours with any two slips at its key "art" (%#)', (game) => {
  for (const text of [JSON.stringify(game), JSON.stringify(game, null, 2)]) {
    const [key] = /"art": ?./.exec(text)!;
    const keys = uniq(slipsIn(key).flatMap(slipsIn));
    expect(keys.filter((one) => kindOfText(text.replace(key, one)).kind !== 'ours')).toEqual([]);
  }
});

test("another game's key that is near to art holds no picture", () => {
  const game = { cells: 45, ghosts: [{ start: ['3', '4'], icon: '👻' }], map };
  expect(kindOfText(JSON.stringify(game)).kind).toBe('foreign');
});

test("another game's JSON with an emoji is still imported past a slip elsewhere", () => {
  const text = JSON.stringify({ icon: '🍒', map, speed: 1, maker: 'Ann' }).replace('1,', '1 ');
  expect([kindOfText(text).kind, rowsOf(text)]).toEqual(['foreign', map]);
});

test.each(GAMES)(
  'curly quotes get our error, since importing would lose the pictures (%#)',
  (game) => {
    const { problems } = readAnyGame(gameJson(game).replace(/"([^"]*)"/g, '“$1”'));
    expect(problems).toMatchObject([
      { line: 2, message: expect.stringContaining('straight quote') },
    ]);
  },
);

test('in a program that builds a pack from constants, the pictures are no mazes', () => {
  const program = `const bricks = ${JSON.stringify(rows)};
export const game = { palette: { '#': 'brown' }, art: { wall: bricks }, levels: [{ map: ${JSON.stringify(map)} }] };`;
  const { lone } = readAnyGame(program);
  expect(lone).toMatchObject({ rows: map });
  expect(lone).not.toHaveProperty('all');
  expect(lone?.problems[0]).toMatchObject({ severity: 'warning', code: 'ignored-pictures' });
});
