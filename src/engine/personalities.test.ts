import { type Direction, DIRECTION_NAMES, DIRECTIONS } from '../maze/direction';
import { NO_SCATTER, play, ROOM, statue } from '../dev/testing/drawn-game';
import { reportOf } from './report';

const CHASING = { rules: NO_SCATTER };

function targets(game: ReturnType<typeof play>) {
  return Object.fromEntries(reportOf(game).ghosts.map(({ id, target }) => [id, target]));
}

test('scattering, each ghost aims at its own corner', () => {
  expect(targets(play(ROOM))).toEqual({
    red: { x: 12, y: 0 },
    pink: { x: 0, y: 0 },
    cyan: { x: 12, y: 4 },
    orange: { x: 0, y: 4 },
  });
});

test('red, the chaser, aims at Pacman', () => {
  expect(targets(play(ROOM, CHASING)).red).toEqual({ x: 7, y: 3 });
});

test('pink, the ambusher, aims 4 cells ahead, also before any key is pressed', () => {
  expect(targets(play(ROOM, CHASING)).pink).toEqual({ x: 3, y: 3 });
});

test('cyan, the flanker, turns the first ghost about the point 2 cells ahead', () => {
  expect(targets(play(ROOM, CHASING)).cyan).toEqual({ x: 9, y: 5 });
});

test('a level may say how far ahead they look', () => {
  const ghosts = [{ id: 'red' }, { id: 'pink', lookAhead: 2 }, { id: 'cyan', lookAhead: 0 }];
  expect(targets(play(ROOM, { ...CHASING, ghosts }))).toMatchObject({
    pink: { x: 5, y: 3 },
    cyan: { x: 13, y: 5 },
  });
});

test.each([
  ['8 cells off: its corner', '#P.......G#', '#.........#', { x: 0, y: 3 }],
  ['just over 8 cells off: Pacman', '#P........#', '#........G#', { x: 1, y: 1 }],
])('orange, the shy one, aims from %s', (_, upper, lower, target) => {
  const maze = `
    ###########
    ${upper}
    ${lower}
    ###########`;
  expect(targets(play(maze, { ...CHASING, ghosts: [{ id: 'orange' }] })).orange).toEqual(target);
});

test('a target may lie off the top or the side, and never wraps to another row', () => {
  const maze = `
    #######
    #.#####
    #P..GG#
    #######`;
  const game = play(maze, { ...CHASING, ghosts: [statue('pink'), statue('cyan')] });
  expect(targets(game)).toEqual({ pink: { x: -3, y: 2 }, cyan: { x: -6, y: 2 } });
  game.tap('up').run(1);
  expect(targets(game)).toEqual({ pink: { x: 1, y: -2 }, cyan: { x: -2, y: -2 } });
});

test.each([
  [-3, -1, 'left up down right'],
  [-1, -3, 'up left right down'],
  [3, 1, 'right down up left'],
  [1, 3, 'down right left up'],
  [2, -2, 'right up down left'],
  [3, 0, 'right up down left'],
  [0, 3, 'down left right up'],
  [0, 0, 'left up down right'],
])('direction priority for the offset (%i, %i) is %s', (x, y, order) => {
  const { red } = play(ROOM);
  const ways: Direction[] = [];
  while (ways.length < 4) {
    const exits = DIRECTIONS.filter((way) => !ways.includes(way));
    ways.push(red.exitToward({ x: 5 + x, y: 5 + y }, { x: 5, y: 5 }, exits));
  }
  expect(ways.map((way) => DIRECTION_NAMES[way]).join(' ')).toBe(order);
});
