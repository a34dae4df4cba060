import { reportOf } from '../engine/report';
import { outcomes, play, playOwn, statue } from '../dev/testing/drawn-game';
import { rush } from './rush';

const ROOM = `
  ###########
  #G.G.G...G#
  #.........#
  #......P..#
  ###########`;

test('it has one 25 × 25 maze with four cans, and clearing it wins', () => {
  const game = playOwn(rush);
  const { width, height, symbols } = game.stage.maze;
  expect([width, height, symbols.match(/o/g)!.length]).toEqual([25, 25, 4]);
  expect(rush.energizerLook).toBe('can');
  expect(game.clearLevel().state.phase).toBe('won');
});

test('red chases, yellow aims at half Pacman’s index and blue aims 4 cells ahead', () => {
  // Pacman's index is 40, and 20 is the cell at (9, 1).
  expect(reportOf(play(ROOM, { rules: rush })).ghosts).toMatchObject([
    { id: 'red', target: { x: 7, y: 3 } },
    { id: 'yellow', target: { x: 9, y: 1 } },
    { id: 'blue', target: { x: 3, y: 3 } },
    { id: 'pink' },
  ]);
});

test('half an odd index is rounded down', () => {
  const game = play(ROOM.replace('.P', 'P.'), { rules: rush });
  expect(game.ghosts[1].target).toEqual({ x: 8, y: 1 });
});

test('pink picks a new random cell at each junction, and keeps it in between', () => {
  const maze = `
    #########
    #P......#
    #.###.#.#
    #....G..#
    #########`;
  const firstWhims = outcomes((seed) => {
    const game = play(maze, { rules: rush, ghosts: [{ id: 'pink' }], seed }).run(1);
    return JSON.stringify(game.ghosts[0].target);
  });
  expect(firstWhims.length).toBeGreaterThan(8);

  const game = play(maze, { rules: rush, ghosts: [{ id: 'pink' }] }).untouchable();
  const [pink] = game.ghosts;
  const changedAt = new Set<string>();
  for (let tick = 0; tick < 900; tick++) {
    const before = JSON.stringify(pink.target);
    game.run(1);
    if (JSON.stringify(pink.target) !== before) changedAt.add(`${pink.point.x},${pink.point.y}`);
  }
  expect([...changedAt].sort()).toEqual(['5,1', '5,3']);
});

test('a can gives 4.5 s', () => {
  const game = play(ROOM.replace('.P', 'oP'), { rules: rush, ghosts: [statue('red')] });
  expect(game.untilNext('energizer').until(() => !game.red.state.frightened)).toBe(270);
});

test.each([
  ['#GoP.....#', '#........#', { x: 8, y: 3 }],
  ['#........#', '#.....GoP#', { x: 1, y: 1 }],
])('eaten in %s over %s, a ghost is at once by the far corner', (top, bottom, corner) => {
  const maze = ['##########', top, '#........#', bottom, '##########'].join('\n');
  const game = play(maze, { rules: rush, ghosts: [statue('red')] }).untilNext('ghost-eaten');
  expect(game.red.point).toEqual(corner);
  expect(game.red.mode).toBe('chase');
  expect(game.pointsFor('ghost-eaten')).toEqual([200]);
  expect(game.isMoving).toBe(true);
});
