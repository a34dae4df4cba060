import { findChangedLevel } from './changed-level';

test.each([
  ['one level leads to it', ['a', 'b', 'C'], 3],
  ['what every level inherits stays on the level on show', ['A', 'B', 'C'], 2],
])('a change to %s', (_, after, level) => {
  const game = 'pack=heist';
  expect(findChangedLevel({ [game]: ['a', 'b', 'c'] }, { [game]: after }, game, 2)).toEqual({
    game,
    level,
  });
});
