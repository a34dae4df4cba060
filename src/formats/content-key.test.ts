import { classic } from '../rules/classic';
import { hunt } from '../rules/hunt';
import { findRevision } from '../rules/revisions';
import { gameKey, mazeKey } from './content-key';

const HALL = { name: 'Hall', map: ['#######', '#P..oG#', '#######'] };
const YARD = { name: 'Yard', map: ['######', '#P..G#', '######'] };
const keysWith = (first: object, pack = {}, rules = classic) => {
  const game = { rules, pack: { levels: [{ ...HALL, ...first }, YARD], ...pack } };
  return [gameKey(game), mazeKey(game, 1), mazeKey(game, 2)];
};
const keptWith = (...changes: Parameters<typeof keysWith>) =>
  keysWith(...changes).map((key, index) => key === keysWith({})[index]);

test.each([
  { map: ['#######', '#P...G#', '#######'] },
  { speed: 0.5 },
  { energizerSeconds: 60 },
  { timeLimit: 30 },
  { parSeconds: 500 },
  { ghosts: [] },
])('changing %j starts that maze and its game afresh, and no other maze', (change) => {
  expect(keptWith(change)).toEqual([false, false, true]);
});

test('names, colours and messages change nothing', () => {
  const looks = { name: 'Lobby', colors: { wall: 'red' }, message: 'Hello', version: 1 };
  expect(keptWith(looks, { title: 'Mine', author: 'Me' })).toEqual([true, true, true]);
});

test('more lives make another game of the same mazes', () => {
  expect(keptWith({}, { lives: 9 })).toEqual([false, true, true]);
});

test('each rule set has its own records, which its revisions share', () => {
  expect(keptWith({}, {}, hunt)).toEqual([false, false, false]);
  expect(keptWith({}, {}, findRevision('classic', 1))).toEqual([true, true, true]);
});

describe('with a legend and a cast', () => {
  const map = ['########', '#P.xET.#', '########'];
  const x = { take: 'optional', effect: 'freeze', deadly: 'ghosts', pulse: [1, 2] };
  const legend = { x, E: { exit: true }, T: { ghost: 'tom' } };
  const cast = { tom: { asleep: 2 } };
  const keyOf = (level: object, pack: object = { legend, cast }) => {
    const game = { rules: classic, pack: { ...pack, levels: [{ map, ...level }] } };
    return [gameKey(game), mazeKey(game, 1)];
  };
  const withTile = (fields: object) => ({ legend: { x: { ...x, ...fields } } });
  const withTom = (fields: object) => ({ cast: { tom: { ...cast.tom, ...fields } } });

  test('each field that affects play makes a key of its own', () => {
    const tiles = [
      ...[{ blocks: 'ghosts' }, { pacmanSpeed: 2 }, { ghostSpeed: 2 }, { take: 'needed' }],
      ...[{ points: 5 }, { effect: 'hide' }, { seconds: 6 }, { deadly: 'all' }, { pulse: [2, 1] }],
      ...[{ exit: true }, { sound: 'mud' }],
    ];
    const members = [
      ...[{ asleep: 3 }, { sight: 3 }, { bites: 3 }, { speed: 2 }, { lookAhead: 3 }],
      ...[{ personality: 'follower' }, { corner: 'top-left' }],
    ];
    const levels = [
      ...[{}, { light: 3 }, { light: 4 }, { goal: 'exit' }, { goal: ['exit', 'dots'] }],
      ...[{ legend: { T: { ghost: 'red' } } }, { ghosts: ['tom'] }],
      { ghosts: [{ id: 'tom', sight: 2 }] },
      ...tiles.map(withTile),
      ...members.map(withTom),
    ];
    expect(new Set(levels.flatMap((level) => keyOf(level))).size).toBe(2 * levels.length);
  });

  test.each([
    withTile({ name: 'Ice' }),
    withTile({ points: 0, seconds: 5, pacmanSpeed: 1 }),
    withTom({ name: 'Tom', color: 'red' }),
    { legend: { z: { deadly: 'all' } }, cast: { una: { bites: 2 } } },
    { cast: { red: { bites: 2 } } },
    { goal: 'dots' },
    { goal: ['dots'] },
  ])('%j changes no key', (change) => {
    expect(keyOf(change)).toEqual(keyOf({}));
  });

  test('nor does the way in which the same game is written', () => {
    const reversed = (object: object) => Object.fromEntries(Object.entries(object).reverse());
    expect(keyOf({ cast, legend: reversed({ ...legend, x: reversed(x) }) }, {})).toEqual(keyOf({}));
    expect(keyOf({ goal: ['exit', 'dots'] })).toEqual(keyOf({ goal: ['dots', 'exit'] }));
    expect(keyOf({ ghosts: ['red'] })).toEqual(keyOf({ ghosts: [{ id: 'red' }] }));
    expect(keyOf({ ghosts: ['tom'] })).toEqual(keyOf({ ghosts: [{ id: 'tom', asleep: 2 }] }));
  });

  test("a plain maze keeps its records, unless the cast changes the rule set's ghosts", () => {
    const named = { ...cast, red: { name: 'Rex' } };
    expect(keptWith({}, { legend, cast: named, colors: {} })).toEqual([true, true, true]);
    expect(keptWith({}, { cast: { red: { bites: 2 } } })).toEqual([false, false, false]);
  });
});
