import { classic } from '../rules/classic';
import { marathon } from '../rules/marathon';
import { rush } from '../rules/rush';
import { DrawnGame, statue } from '../dev/testing/drawn-game';
import type { Pack } from './pack';

/** A corridor that Pacman clears with no key pressed. The ghost behind him never comes. */
const corridor = (name: string, row: string) => {
  const wall = '#'.repeat(row.length);
  return { name, map: [wall, row, wall], ghosts: [statue('red')] };
};
const levels = [corridor('a', '#.PG#'), corridor('b', '#..PG#'), corridor('c', '#...PG#')];

const start = (rules = classic, pack: Partial<Pack> = {}, startLevel = 1) =>
  new DrawnGame({
    rules: { ...rules, fruit: null },
    pack: { levels, ...pack },
    startLevel,
    seed: 1,
  }).skipOpening();

/** The names of the levels that are played, until the game ends or there are enough. */
function namesPlayed(game: DrawnGame, enough = 10): string {
  let names = '';
  while (!game.isOver && names.length < enough) {
    const { level } = game.state;
    names += game.stage.level.name;
    game.until(() => game.isOver || game.state.level > level);
  }
  return names;
}

test.each([classic, rush])('$id plays a pack in order, with one score, to a victory', (rules) => {
  const game = start(rules);
  expect(namesPlayed(game)).toBe('abc');
  expect(game.state).toMatchObject({ phase: 'won', level: 3, score: 60 });
});

test('a pack of one is won on its first clear', () => {
  const game = start(classic, { levels: levels.slice(0, 1) });
  expect([namesPlayed(game), game.state.phase]).toEqual(['a', 'won']);
});

test('a game may start on a later level', () => {
  expect(namesPlayed(start(classic, {}, 2))).toBe('bc');
});

test('an endless rule set goes round again, and keeps counting and speeding up', () => {
  const game = start(marathon);
  const firstSpeed = game.pacman.speed;
  expect(namesPlayed(game, 6)).toBe('abcabc');
  expect([game.state.level, game.stage.level.name, game.isOver]).toEqual([7, 'a', false]);
  expect(game.pacman.speed).toBeGreaterThan(firstSpeed);
});

test('lives are the pack’s, or else the rule set’s, and one set lasts through its levels', () => {
  expect(start().state.lives).toBe(3);
  const game = start(classic, { lives: 2 }).loseLife().clearLevel();
  expect(game.state).toMatchObject({ level: 2, lives: 1 });
  expect(game.loseLife().state).toMatchObject({ level: 2, phase: 'lost' });
});

test('restoring a state from another level brings back that level’s maze', () => {
  const game = start();
  const first = game.snapshot();
  const third = game.clearLevel().clearLevel().snapshot();
  game.restore(first);
  expect(namesPlayed(game)).toBe('abc');

  const other = start();
  other.restore(third);
  expect([other.stage.maze.width, namesPlayed(other)]).toEqual([7, 'c']);
});
