import { ALONE, play } from '../dev/testing/drawn-game';

const SIDE_STREET = `
  #########
  ###.#####
  #..... P#
  #########`;

test('Pacman starts facing left and keeps going until a wall', () => {
  const game = play(SIDE_STREET, ALONE);
  expect(game.pacman.classes).toEqual(['pacman', 'faces-left']);
  game.run(120);
  expect(game.pacman.point).toEqual({ x: 1, y: 2 });
  expect(game.pacman.classes).toEqual(['pacman', 'faces-left', 'stopped']);
});

test('turning back is instant, even between two centres', () => {
  const game = play(SIDE_STREET, ALONE).run(10).tap('right').run(1);
  expect(game.pacman.classes).toContain('faces-right');
  expect(game.until(() => game.pacman.isStopped)).toBe(9);
});

describe('up tapped two cells before an opening', () => {
  const tapped = () => play(SIDE_STREET, ALONE).run(16).tap('up').run(1);

  test('waits, and is taken there', () => {
    const game = tapped();
    expect(game.pacman.classes).toEqual(['pacman', 'faces-left', 'wants-up']);
    expect(game.trail(game.pacman, 3)).toBe('4,2 3,2 3,1');
    expect(game.pacman.classes).toEqual(['pacman', 'faces-up']);
  });

  test.each(['left', 'down'] as const)('is forgotten when %s is pressed first', (key) => {
    const game = tapped().tap(key);
    expect(game.trail(game.pacman, 3)).toBe('4,2 3,2 2,2');
  });
});

test('a turn pressed during the ready pause is kept', () => {
  const game = play(SIDE_STREET, ALONE);
  Object.assign(game.state, { phase: 'ready', hold: 30 });
  expect(game.tap('up').trail(game.pacman, 5)).toBe('6,2 5,2 4,2 3,2 3,1');
});

test('pressing into a wall costs no speed', () => {
  const pressing = play(SIDE_STREET, ALONE);
  for (let tick = 0; tick < 30; tick++) pressing.tap('down').run(1);
  const { cell, offset } = play(SIDE_STREET, ALONE).run(30).state.pacman;
  expect(pressing.state.pacman).toMatchObject({ cell, offset });
});

test('a corner costs no speed', () => {
  const ticksToStop = (game: ReturnType<typeof play>) => game.until(() => game.pacman.isStopped);
  const options = { ...ALONE, startLevel: 2 };
  const fiveCellsAt7Point7 = Math.ceil((5 / 7.7) * 60);
  expect(ticksToStop(play(SIDE_STREET, options).tap('up'))).toBe(fiveCellsAt7Point7);
});

test('Pacman never passes a door', () => {
  const game = play(
    `
    #######
    # - P.#
    #######`,
    ALONE,
  );
  expect(game.run(60).pacman.point).toEqual({ x: 3, y: 1 });
});

test.each([3, 4, 5, 6, 7])(
  'turning back %i ticks into a seam comes out where it began',
  (ticks) => {
    const game = play(
      `
    #######
    P  .   
    #######`,
      ALONE,
    );
    game.run(ticks).tap('right').run(ticks);
    expect(game.state.pacman).toMatchObject({ cell: 7, offset: 0 });
    expect(game.trail(game.pacman, 1)).toBe('1,1');
  },
);
