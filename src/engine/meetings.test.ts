import { RIGHT } from '../maze/direction';
import { classic } from '../rules/classic';
import { NO_FRUIT, play, statue } from '../dev/testing/drawn-game';
import { CELL } from './units';

describe.each([0, 1, 2, 3, 4, 5, 6])('head-on with %i cells between them', (gap) => {
  const between = ' '.repeat(gap);
  const half = ' '.repeat(gap >> 1);
  const rest = ' '.repeat(gap - half.length);

  test.each([
    ['a corridor', `#P${between}G.#`],
    ['a seam', `${half}G.#P${rest}`],
  ])('in %s costs exactly one life at any speed', (_, row) => {
    for (const speed of [0.3, 0.75, 1, 7.5 / 7, 1.5, 2, 4, 50]) {
      const wall = '#'.repeat(row.length);
      const game = play(`${wall}\n${row}\n${wall}`, { ghosts: [{ id: 'red', speed }] });
      game.state.pacman.facing = RIGHT;
      game.untilNext('caught');
      const { pacman, ghosts } = game.state;
      const cellsApart = (game.red.point.x - game.pacman.point.x + row.length + 1) % row.length;
      const apart = (cellsApart - 1) * CELL - pacman.offset - ghosts[0].offset;
      expect(Math.abs(apart)).toBeLessThanOrEqual(CELL);
      game.until(() => game.state.phase === 'ready');
      expect(game.state.lives).toBe(2);
    }
  });
});

const TWO_ON_ONE_CELL = `
  ########
  #.G oP #
  ########`;
const PAIR = { ghosts: [statue('red'), statue('pink')], rules: NO_FRUIT };

test('two ghosts that catch Pacman on one tick take one life', () => {
  const game = play(TWO_ON_ONE_CELL, { ...PAIR, energizerSeconds: 0 }).untilNext('caught');
  expect([game.all('caught').length, game.state.lives]).toEqual([1, 2]);
});

test.each([0, 1])('a blue ghost met with a dangerous one, number %i, is eaten first', (index) => {
  const game = play(TWO_ON_ONE_CELL, PAIR).untilNext('energizer');
  game.ghosts[index].state.frightened = false;
  game.untilNext('caught');
  expect(game.state).toMatchObject({ score: 250, lives: 2, phase: 'dying' });
});

test('eating the last dot on the tick of a catch clears the level', () => {
  const maze = `
    ######
    #G. P#
    ######`;
  const game = play(maze, { ghosts: [statue('red')] });
  game.red.state.cell++;
  expect(game.untilNext('dot').state).toMatchObject({ phase: 'cleared', lives: classic.lives });
});

test('a key does not turn Pacman once he is caught', () => {
  const game = play(TWO_ON_ONE_CELL, { ...PAIR, energizerSeconds: 0 }).untilNext('caught');
  expect(game.tap('right').run(1).pacman.classes).toContain('faces-left');
});
