import { NO_FRUIT, play, statue } from '../dev/testing/drawn-game';

const FAR_GHOST = `
  ###########
  #   oP...G#
  ###########`;
const STILL = { ghosts: [statue('red')] };

function frightened(startLevel = 1) {
  return play(FAR_GHOST, { ...STILL, startLevel }).untilNext('energizer');
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('it lasts 7 s, less 0.5 s a level: level %i', (level) => {
  const game = frightened(level);
  expect(game.until(() => game.red.mode !== 'frightened')).toBe(420 - 30 * (level - 1));
});

test('ghosts flash only shortly before they recover', () => {
  const game = frightened();
  expect(game.until(() => game.red.classes.includes('flashing'))).toBeGreaterThanOrEqual(300);
  game.until(() => !game.red.classes.includes('flashing'));
  expect(game.red.classes).toContain('frightened');
});

test.each([418, 419, 420, 421])('%i ticks on, a ghost is edible exactly if drawn blue', (ticks) => {
  const isBlue = frightened().run(ticks).red.classes.includes('frightened');
  const game = frightened().run(ticks - 1);
  game.red.state.cell = game.state.pacman.cell;
  game.run(1);
  expect(isBlue).toBe(ticks < 420);
  expect(game.log.map(({ type }) => type)).toContain(isBlue ? 'ghost-eaten' : 'caught');
});

test('ghosts on one energizer are worth 200, 400, 800, 1600, and 200 again after another', () => {
  const maze = `
    ############
    #.GoGGGGoP #
    ############`;
  const game = play(maze, { ...STILL, rules: NO_FRUIT });
  game.until(() => game.all('ghost-eaten').length === 5);
  expect(game.pointsFor('ghost-eaten')).toEqual([200, 400, 800, 1600, 200]);
  expect(game.state.score).toBe(3300);
});

test('a second energizer restarts the time', () => {
  const maze = `
    ###########
    #o  oP...G#
    ###########`;
  const game = play(maze, STILL).untilNext('energizer').untilNext('energizer');
  expect(game.until(() => game.red.mode !== 'frightened')).toBe(420);
});

test('ghosts in the house turn blue at once', () => {
  const maze = `
    ########
    #oP.-GG#
    ########`;
  const { ghosts } = play(maze).untilNext('energizer');
  expect(ghosts.map(({ mode }) => mode)).toEqual(['leaving', 'house', 'house', 'house']);
  for (const ghost of ghosts) expect(ghost.classes).toContain('frightened');
});

test('eyes are not frightened, and come back dangerous while the energizer lasts', () => {
  const maze = `
    #################
    #oGoP.........- #
    #################`;
  const game = play(maze, { ghosts: [{ id: 'red', speed: 0.4 }] });
  game.untilNext('ghost-eaten').untilNext('energizer');
  expect([game.red.mode, game.red.state.frightened]).toEqual(['eaten', false]);
  game.until(() => game.red.mode === 'scatter');
  expect(game.red.classes).not.toContain('frightened');
  expect(game.state.energizerTicks).toBeGreaterThan(0);
});

test.each(['caught', 'cleared'])('nothing of it is left after Pacman is %s', (end) => {
  const game = frightened();
  if (end === 'cleared') game.state.remaining = 0;
  else Object.assign(game.red.state, { frightened: false, cell: game.state.pacman.cell });
  game.state.ghostsEaten = 2;
  game.until(() => game.state.phase === 'ready');
  expect(game.state).toMatchObject({ energizerTicks: 0, ghostsEaten: 0 });
  expect(game.red.classes).toEqual(['ghost', 'ghost-red', 'looks-left']);
});

test('the scatter-chase cycle waits for exactly as long as ghosts are frightened', () => {
  const game = frightened();
  game.until(() => game.red.mode === 'chase');
  expect(game.state.tick).toBe(420 + 420);
});
