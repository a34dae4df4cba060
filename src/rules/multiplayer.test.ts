import { Game } from '../engine/game';
import {
  computerName,
  describeContest,
  ghostSeats,
  multiplayerSetup,
  verdictOn,
} from './multiplayer';

const gameOn = (row: string, settings: object) => {
  const wall = '#'.repeat(row.length);
  return new Game(multiplayerSetup({ map: [wall, row, wall], ...settings }, 0));
};
const STOCK = 'red pink cyan orange';

test.each([
  ['#P.G#', {}, STOCK, 4],
  ['#P.G#', { ghosts: [] }, STOCK, 4],
  ['#P.G#', { ghosts: [{ id: 'eel', personality: 'shy' }], goal: 'dots' }, STOCK, 4],
  ['#P.G#', { ghosts: [{ id: 'boss', bites: 3 }] }, 'boss', 1],
  ['#P.G#', { ghosts: [{ id: 'rat', personality: 'follower' }, 'red'] }, 'rat red', 2],
  ['#P.G#', { ghosts: ['tom'], cast: { tom: { asleep: 2 } } }, 'tom', 1],
  ['#P.G#', { ghosts: [], goal: 'survive', timeLimit: 5 }, '', 0],
  ['#P.TTTTT#', { legend: { T: { ghost: 'red' } } }, 'red red red red red', 4],
])('%s with %j is played with the ghosts "%s"', (row, settings, ids, seats) => {
  const game = gameOn(row, settings);
  expect([game.ghosts.map(({ role }) => role.id).join(' '), ghostSeats(game)]).toEqual([
    ids,
    seats,
  ]);
});

test("the computer's ghost goes by its name", () => {
  const game = gameOn('#P.G#', { ghosts: ['tom', 'red'], cast: { tom: { name: 'Old Tom' } } });
  expect([1, 2].map((seat) => computerName(game, seat))).toEqual(['Old Tom', 'the red ghost']);
});

test('the verdict says who won, and why', () => {
  const verdict = (row: string) => {
    const legend = { E: { exit: true }, x: { deadly: 'pacman' } };
    const game = gameOn(row, { goal: 'exit', legend, ghosts: [] });
    while (!game.isOver) game.tick();
    return Object.values(verdictOn(game));
  };
  expect(verdict('#EPx#')).toEqual([true, 'The eater wins', 'The eater reached the exit.']);
  expect(verdict('#xPE#')).toEqual([false, 'The maze wins', 'The eater lost every life.']);
});

test("the rule set's ghosts wear the pictures of the listed ones that they replace", () => {
  const ghosts = [{ id: 'eel', art: '🐍' }, { id: 'crab' }, { id: 'plain' }];
  const game = gameOn('#P.G#', { ghosts, art: { 'ghost-crab': '🦀', ghost: '🐟' } });
  expect(game.ghosts.map(({ role }) => `${role.id} ${role.art}`)).toEqual([
    'red 🐍',
    'pink 🦀',
    'cyan 🐟',
    'orange 🐟',
  ]);
});

test('the clock is blamed only where running out of it costs a life', () => {
  const legend = { E: { exit: true }, x: { deadly: 'pacman', pulse: [1, 6] } };
  const told = (row: string, goal: unknown) => {
    const game = gameOn(row, { goal, legend, ghosts: [], timeLimit: 5 });
    while (!game.isOver) game.tick();
    return [describeContest(game), verdictOn(game).reason].map((text) =>
      /time|clock ran/.test(text),
    );
  };
  expect(told('#PE#', 'exit')).toEqual([true, true]);
  expect(told('#xPE#', ['survive', 'exit'])).toEqual([false, false]);
});
