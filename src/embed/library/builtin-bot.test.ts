import { times } from 'lodash-es';
import { builtinBot, createGame, type Game, type Level } from './library';

/** Plays a level until it is cleared or lost, or for five minutes. */
function outcome(level: Level, move: (game: Game) => unknown, seed = 1) {
  const game = createGame({ seed, pack: { lives: 3, levels: [level] } });
  while (!game.isOver && game.report().tick < 18_000) move(game);
  const { phase, lives } = game.report();
  return { phase, lives };
}
const byStep = (game: Game) => game.step(builtinBot(game));
const byTick = (game: Game) => game.tick(builtinBot(game));

const LOOPS = {
  map: [
    '###########',
    '#o.......o#',
    '#.###.###.#',
    '#....G....#',
    '#.###.###.#',
    '#....P....#',
    '###########',
  ],
  ghosts: [{ id: 'red' }],
};

test.each([
  ['once a step', byStep],
  ['on every tick', byTick],
])('asked %s, it clears a maze with a ghost', (_, move) => {
  expect(times(5, (seed) => outcome(LOOPS, move, seed).phase)).toEqual(Array(5).fill('won'));
});

test.each([0.5, 0.8, 1.1, 1.4])('it waits in a corridor for traps that are on for %p s', (on) => {
  const level = {
    map: ['################', '#P...x....x...E#', '################'],
    legend: { x: { deadly: 'pacman', pulse: [on, 0.6] }, E: { exit: true } },
    goal: 'exit',
    ghosts: [],
  };
  expect(outcome(level, byStep)).toEqual({ phase: 'won', lives: 3 });
});

test('it changes nothing, remembers nothing, and names a direction in every phase', () => {
  const game = createGame({ pack: { levels: [LOOPS, LOOPS] } });
  const phases = new Set<string>();
  for (let step = 0; step < 2000 && !game.isOver; step++) {
    const before = game.report();
    const way = builtinBot(game);
    expect(['up', 'down', 'left', 'right']).toContain(way);
    expect([builtinBot(game.clone()), game.report()]).toEqual([way, before]);
    phases.add(before.phase);
    game.step(way);
  }
  expect([...phases]).toEqual(expect.arrayContaining(['playing', 'cleared', 'ready']));
});
