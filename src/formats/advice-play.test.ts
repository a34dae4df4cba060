// Whatever the check lets through, with warnings or without, can be played.
import fc from 'fast-check';
import { range } from 'lodash-es';
import type { Level } from '../engine/level';
import { randomItem } from '../engine/random';
import type { RuleSet } from '../engine/rule-set';
import { DIRECTION_NAMES } from '../maze/direction';
import { readMap } from '../maze/read-map';
import { RULE_SETS } from '../rules/rule-sets';
import { playableMap } from '../dev/testing/arbitraries';
import { drawn, DrawnGame, play } from '../dev/testing/drawn-game';
import { repeated } from '../engine/setup';
import { readLevelObject } from './level';

const check = (map: readonly string[]) => readLevelObject({ version: 1, map });
const errorsOf = (map: string[]) =>
  check(map).problems.filter(({ severity }) => severity === 'error');

const RING = ['#######', '#P....#', '#.###.#', '#o...G#', '#######'];

/** Plays with random keys; then, with a player who waits, every ghost must get out and keep going. */
function expectPlays(level: Level, rules: RuleSet, seed = 1): void {
  const start = () =>
    new DrawnGame({ rules, pack: repeated(level), startLevel: 1, seed }).skipOpening();
  const [busy, dice] = [start(), { random: seed }];
  for (let press = 0; press < 20; press++) busy.tap(randomItem(dice, DIRECTION_NAMES)).run(12);

  const game = start().untouchable();
  game.pacman.move = () => {};
  // The player may start on the only dot, and the level must outlast it.
  game.state.remaining++;
  const trails = game.ghosts.map(() => new Set<number>());
  const enough = Math.min(2, game.stage.maze.floor.length);
  game.until(() => {
    for (const [index, { cell, status }] of game.state.ghosts.entries()) {
      if (status === 'roaming') trails[index].add(cell);
    }
    return trails.every((trail) => trail.size >= enough);
  });
  expect(game.ghosts.length).toBeGreaterThan(0);
}

/** Random cells, without the dots that are out of reach. */
function scattered(width: number, height: number, mix: string, seed: number): string[] {
  const dice = { random: seed };
  const cells = range(height).map(() => range(width).map(() => randomItem(dice, [...mix])));
  for (const mark of [...'GGGF'].slice(seed % 5)) {
    cells[randomItem(dice, range(height))][randomItem(dice, range(width))] = mark;
  }
  const rows = () => cells.map((row) => row.join(''));
  for (const { row, column } of readMap(rows()).problems) {
    if (row) cells[row - 1][column! - 1] = ' ';
  }
  return rows();
}

test('any maze that passes the check plays under every rule set, and no ghost is stuck', () => {
  const side = fc.noBias(fc.integer({ min: 3, max: 128 }));
  const mix = fc.constantFrom('......o =#', '.......o =#####', '.......o ####--');
  const large = fc.tuple(side, side, mix, fc.nat()).map((order) => scattered(...order));
  const maps = fc.oneof({ arbitrary: playableMap, weight: 6 }, { arbitrary: large, weight: 1 });
  const property = fc.property(maps, fc.nat(), (map, seed) => {
    const { level } = check(map);
    fc.pre(level !== null);
    for (const rules of RULE_SETS) expectPlays(level!, rules, seed);
  });
  const extremes = [3, 128].flatMap((width) =>
    [3, 128].map((height) => [scattered(width, height, '....o#', 1), 1] as [string[], number]),
  );
  fc.assert(property, { numRuns: 70, examples: extremes });
});

test.each([
  ['a sealed house', '#########|#P.....o#|#.#####.#|#.#G G#.#|#.#####.#|#.......#|#########'],
  ['two doors', '#########|#P.....o#|#.##-##.#|#.#G G#.#|#.##-##.#|#.......#|#########'],
  ['two open sides', '#########|#P.....o#|#.#####.#|#. G G .#|#.#####.#|#.......#|#########'],
  ['no house', RING.join('|')],
  ['no energizer', RING.join('|').replace('o', '.')],
  ['no outer wall', 'P....|.###.|o...G'],
])('a maze with %s is playable, and ghosts get into play', (_, rows) => {
  const { level } = check(rows.split('|'));
  for (const rules of RULE_SETS) expectPlays(level!, rules);
});

test('starts, house, tunnels and corners follow from a map that has grown', () => {
  const small = ['#######', '#.....#', '=.#-#.=', '#.# #.#', '#.###.#', '#.....#', '#######'];
  const grown = ['#########', '#.......#', '#.#####.#', ...small.slice(1)].map((row) =>
    row.length === 9 ? row : row.slice(0, 4) + row[4].repeat(2) + row.slice(4),
  );
  const facts = (map: string[]) => {
    const { stage, red } = play(map.join('\n'));
    const { maze } = stage;
    const mouth = maze.symbols.indexOf('=');
    return {
      house: maze.house.map((cell) => maze.pointOf(cell)),
      seat: maze.pointOf(red.role.start),
      mouthExits: maze.pathsFor('pacman').exits(mouth).length,
      corner: red.role.corner,
      playerRow: maze.pointOf(maze.starts.pacman).y,
    };
  };
  const [above, below] = [3, 5].map((y) => ({ x: 3, y }));
  expect([facts(small), facts(grown)]).toEqual([
    { house: [above], seat: above, mouthExits: 2, corner: { x: 6, y: 0 }, playerRow: 5 },
    { house: [below], seat: below, mouthExits: 2, corner: { x: 8, y: 0 }, playerRow: 7 },
  ]);
});

test.each(['#.##.#', '#.####.#'])('the row %s is named, not a later one', (row) => {
  expect(errorsOf(RING.with(2, row))).toMatchObject([{ code: 'row-length', row: 3 }]);
});

test('a tunnel still works when its row has lost its last spaces', () => {
  const { level, problems } = check(['#######', '  PF.G', '#######']);
  expect(problems).toEqual([]);
  const game = new DrawnGame({
    rules: RULE_SETS[0],
    pack: repeated(level!),
    startLevel: 1,
    seed: 1,
  });
  game.skipOpening().untouchable().tap('left');
  expect(game.trail(game.pacman, 3)).toBe('1,1 0,1 6,1');
});

test('a dot that is walled off is an error at that dot', () => {
  const map = drawn(`
    #######
    #P.G#.#
    #######`);
  expect(errorsOf(map)).toMatchObject([{ code: 'unreachable-dot', row: 2, column: 6 }]);
});
