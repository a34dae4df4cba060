import { play } from '../dev/testing/drawn-game';
import { classic } from '../rules/classic';
import { RULE_SETS } from '../rules/rule-sets';
import { Game } from './game';
import type { Level } from './level';

const legend = { T: { ghost: 'tom' } };
const cast = {
  tom: { name: 'Tom', personality: 'shy', bites: 2 },
  red: { name: 'Rufus' },
} as const;
const rolesIn = (row: string, level: Omit<Level, 'map' | 'rules'> = {}) =>
  play(`#######\n${row}\n#######`, { legend, cast, ...level }).stage.ghosts;

describe('a level’s ghosts', () => {
  test.each([
    ['#P. TT#', undefined, 'tom tom'],
    ['#P. TT#', [], 'tom tom'],
    ['#P. GT#', undefined, 'red pink cyan orange tom'],
    ['#P. GT#', [], 'tom'],
    ['#P.  T#', ['pink'], 'pink tom'],
    ['#P.  G#', ['tom', 'constructor'], 'tom constructor'],
  ])('of %s with the list %j are %s', (row, ghosts, ids) => {
    expect(rolesIn(row, { ghosts }).map(({ id }) => id)).toEqual(ids.split(' '));
  });

  test('start on their own cells', () => {
    expect(rolesIn('#TP.GT#', { ghosts: ['red'] }).map(({ start }) => start % 7)).toEqual([
      4, 1, 5,
    ]);
  });

  test('take what they leave out from the cast, as the rule set’s ghosts do', () => {
    const [tom] = rolesIn('#P.  G#', { ghosts: [{ id: 'tom', personality: 'lost' }] });
    expect(tom).toMatchObject({ name: 'Tom', personality: 'lost', bites: 2 });
    expect(rolesIn('#P.  G#')[0]).toMatchObject({ name: 'Rufus', personality: 'chaser' });
  });

  test('have the same ways on each of a member’s cells', () => {
    const roles = rolesIn('#P.TTT#', { cast: { tom: {} } });
    expect(roles.map(({ personality }) => personality)).toEqual(['chaser', 'chaser', 'chaser']);
  });
});

test('a level’s entry replaces the pack’s entry of the same key, and it inherits the others', () => {
  const level = {
    map: ['######', '#P.xT#', '######'],
    cast: { tom: { speed: 2 } },
    legend: { x: { exit: true } },
    colors: { dot: 'red' },
  } as const;
  const pack = {
    cast,
    legend: { ...legend, x: { deadly: 'all' } },
    colors: { dot: 'blue', wall: 'green' },
    levels: [level],
  } as const;
  expect(new Game({ rules: classic, pack, startLevel: 1, seed: 1 }).stage.level).toEqual({
    map: level.map,
    cast: { tom: { speed: 2 }, red: cast.red },
    legend: { ...legend, x: { exit: true } },
    colors: { dot: 'red', wall: 'green' },
  });
});

describe.each(RULE_SETS)('under $id', (rules) => {
  const BLOCKS = `
    ###########
    #.........#
    #.#.#.###.#
    #..T......#
    #.#.#.###.#
    #.#.#.....#
    #.#.#.#####
    #.....o P##
    ###########`;

  test('a patroller circles one block, and never scatters', () => {
    const game = play(BLOCKS.replace('o P', 'P  '), {
      rules,
      legend,
      cast: { tom: { personality: 'patroller' } },
    });
    const [tom] = game.tap('right').untouchable().ghosts;
    const lap = '3,2 3,1 4,1 5,1 5,2 5,3 4,3 3,3';
    expect(game.trail(tom, 8 * 10)).toBe(Array(10).fill(lap).join(' '));
    expect(tom.mode).toBe('chase');
  });
});

test('followers aim along Pacman’s trail, each farther back, and so form a train', () => {
  const game = play(
    `
    ###############
    #.........P TT#
    #.###########.#
    #.............#
    ###############`,
    { legend, cast: { tom: { personality: 'follower' } } },
  );
  game.tap('down').until(() => game.pacman.point.y === 2);
  expect(game.ghosts.map(({ target }) => target)).toEqual([
    { x: 2, y: 1 },
    { x: 4, y: 1 },
  ]);
  game.tap('right').until(() => game.pacman.point.x === 10);
  expect(game.ghosts.map(({ mode, point }) => `${mode} ${point.y}`)).toEqual([
    'chase 3',
    'chase 3',
  ]);
});
