import fc from 'fast-check';
import { range, times } from 'lodash-es';
import { twistyMap } from '../../dev/testing/arbitraries';
import { verified } from '../../dev/testing/verified';
import { createGame, type Game } from './library';

const alone = (map: string[], rules = 'classic') =>
  createGame({ rules, level: { map, ghosts: [] } });
const cellOf = (game: Game) => game.report().pacman.cell;
const RING = ['#######', '#P....#', '#.###.#', '#.....#', '#######'];

test('a step moves one cell and gives its events, and with no press keeps going', () => {
  const game = alone(RING);
  expect(game.step('right')).toEqual([{ type: 'dot', cell: 9, points: 10 }]);
  expect(times(3, () => game.step() && cellOf(game))).toEqual([10, 11, 12]);
});

test('a step ends where the eater stands at a wall, and takes a tick even there', () => {
  const game = alone(RING);
  times(4, () => game.step('right'));
  expect([game.step(), cellOf(game)]).toEqual([[], 12]);
  const { tick } = game.report();
  game.step('up');
  expect(game.report()).toMatchObject({ tick: tick + 1, pacman: { cell: 12 } });
  game.step('down');
  expect(cellOf(game)).toBe(19);
});

test('where the eater turns at walls by itself, a step goes round the corner', () => {
  const game = alone(RING, 'orchard');
  game.step('right');
  expect(times(5, () => game.step() && cellOf(game))).toEqual([10, 11, 12, 19, 26]);
});

test('each pause is one step, and steps after the end do nothing', () => {
  const game = createGame({
    pack: { lives: 2, levels: [{ map: ['######', '#P.G.#', '######'] }] },
  });
  const phases = times(500, () => game.step().filter(({ type }) => type === 'phase'));
  const afterCatch = phases.slice(phases.findIndex((events) => events.length > 0));
  expect(afterCatch.slice(0, 3).map(([{ phase }]) => phase)).toEqual(['dying', 'ready', 'playing']);
  expect([game.isOver, game.step('left')]).toEqual([true, []]);
  expect(verified(game.replay())).toEqual(game.report());
});

test('on any maze, a step along an exit ends on the cell that the exit names', () => {
  let teleports = 0;
  const choices = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
  const rules = fc.constantFrom('classic', 'arcade', 'orchard', 'rush');
  const speed = fc.constantFrom(0.5, 1, 2);
  const property = fc.property(twistyMap, rules, speed, choices, (map, rules, speed, choices) => {
    const game = createGame({ rules, level: { map, speed, ghosts: [] } });
    for (const choice of choices) {
      const exits = game.exits(cellOf(game));
      if (exits.length === 0) return;
      const { direction, cell } = exits[choice % exits.length];
      teleports += game.step(direction).filter(({ type }) => type === 'teleport').length;
      if (game.report().phase !== 'playing') return;
      expect(cellOf(game)).toBe(cell);
    }
  });
  fc.assert(property, { numRuns: 200 });
  expect(teleports).toBeGreaterThan(0);
});

describe('distance', () => {
  test('takes the shorter way, through a tunnel too', () => {
    const game = alone(['#######', '=P....=', '#######']);
    expect([game.distance(8, 8), game.distance(8, 10), game.distance(8, 12)]).toEqual([0, 2, 3]);
  });

  test('is infinite to and from a wall, a door or the house', () => {
    const game = createGame({ level: { map: ['#####', '#P..#', '##-##', '##G##', '#####'] } });
    const distances = [0, 12, 17].flatMap((cell) => [
      game.distance(6, cell),
      game.distance(cell, 6),
      game.distance(cell, cell),
    ]);
    expect(distances).toEqual(Array(9).fill(Infinity));
  });

  test('follows arrows one way, and a gate once it is open', () => {
    const game = alone(['########', '#aPA.>.#', '########']);
    expect([game.distance(12, 14), game.distance(14, 12)]).toEqual([2, Infinity]);
    expect(game.distance(10, 12)).toBe(Infinity);
    game.step('left');
    expect(game.distance(10, 12)).toBe(2);
  });

  test('on any maze, is the fewest exits that lead from one cell to the other', () => {
    const property = fc.property(twistyMap, (map) => {
      const game = alone(map);
      const steps = new Map([[cellOf(game), 0]]);
      for (const [from, count] of steps) {
        for (const { cell } of game.exits(from)) if (!steps.has(cell)) steps.set(cell, count + 1);
      }
      const cells = range(map.length * game.report().width);
      expect(cells.map((cell) => game.distance(cellOf(game), cell))).toEqual(
        cells.map((cell) => steps.get(cell) ?? Infinity),
      );
    });
    fc.assert(property);
  });
});
