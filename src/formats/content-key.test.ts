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
