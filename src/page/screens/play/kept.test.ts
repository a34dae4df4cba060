import { ownPack } from '../../../engine/setup';
import { classic } from '../../../rules/classic';
import { whatIsKept } from './kept';

const day = '2027-02-28';
const choice = { rules: classic, pack: ownPack(classic), startLevel: 1 };
const daily = { ...choice, day };

test.each([
  ['a plain game', { choice }, false, ['score', 'mazes', 'unlocks']],
  [
    'a game from a later maze',
    { choice: { ...choice, startLevel: 2 } },
    false,
    ['mazes', 'unlocks'],
  ],
  ['a slowed game', { choice }, true, ['unlocks']],
  ['a playtest', { choice, keepsNothing: true }, false, []],
  ['the daily', { choice: daily }, false, ['score', 'mazes', 'unlocks', 'day']],
  ['the daily at a lowered Speed', { choice: daily }, true, ['unlocks', 'day']],
  ['the daily in practice', { choice: daily, isPractice: true }, true, []],
  [
    "yesterday's daily",
    { choice: { ...choice, day: '2027-02-27' } },
    false,
    ['score', 'mazes', 'unlocks'],
  ],
])('what is kept of %s', (_, mode, assisted, expected) => {
  const kept = whatIsKept(mode, { assisted, inputs: [] }, Date.parse(day));
  expect(kept.daily).toBe(mode.isPractice ? undefined : mode.choice.day);
  expect(['score', 'mazes', 'unlocks', 'day'].filter((part) => kept[part])).toEqual(expected);
});
