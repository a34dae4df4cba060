// Small random puzzles with no ghosts, and a brute force that solves them by stepping the real engine.
// It shares nothing with the checker, which is tested against it.
import fc from 'fast-check';
import { chunk } from 'lodash-es';
import { PACMAN_SEAT } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { mazeOf } from '../../engine/stage';
import type { GameState } from '../../engine/state';
import { toTicks } from '../../engine/units';
import { type Direction, DIRECTIONS, opposite } from '../../maze/direction';
import type { Goal } from '../../maze/goals';
import type { OwnTile } from '../../maze/own-tiles';
import { UNREACHABLE } from '../../maze/paths';
import type { Point } from '../../maze/point';
import { readMap } from '../../maze/read-map';
import { rulesFor } from '../../rules/rule-sets';

/** Clocks and traps give this long, so that only the order of moves decides a puzzle. */
const AMPLE_SECONDS = 60;

const oneOf = <Value>(...values: Value[]): fc.Arbitrary<Value> =>
  fc.noBias(fc.constantFrom(...values));

const tile = fc.oneof(
  oneOf<OwnTile>(
    { blocks: 'pacman' },
    { blocks: 'ghosts' },
    { blocks: 'all' },
    { deadly: 'ghosts' },
  ),
  {
    weight: 6,
    arbitrary: fc
      .tuple(
        oneOf<OwnTile>({}, { deadly: 'all' }, { deadly: 'pacman', pulse: [1, AMPLE_SECONDS] }),
        oneOf<OwnTile>(
          {},
          { take: 'needed' },
          { take: 'needed', points: 5000 },
          { take: 'optional', points: 10_000 },
          { take: 'optional', effect: 'life' },
          { effect: 'fast' },
        ),
        oneOf<OwnTile>({}, {}, {}, { exit: true }, { pacmanSpeed: 0.5 }),
      )
      .map((parts): OwnTile => Object.assign({}, ...parts)),
  },
);

/** A `*` becomes an arrow that points away from the start, which makes many points of no return. */
const GROUND = '       #<>^v****';
/** Each is put on random cells as a whole, so that teleporters have twins and gates have keys. */
const SETS = ['.', '.', 'o', 'x', 'y', 'z', 'zz', '11', '22', 'aA', 'bbB', 'cCC'];
const MOST_CELLS = 35;

/** A pack of one ghostless level, whose only errors can be that it can't be won. */
export const anyPuzzle: fc.Arbitrary<Pack> = fc
  .record({
    shape: oneOf([12, 1], [15, 1], [8, 2], [5, 4], [9, 3], [5, 5], [7, 5], [7, 5]),
    isWalled: oneOf(true, true, false),
    ground: fc.array(oneOf(...GROUND), { minLength: MOST_CELLS, maxLength: MOST_CELLS }),
    sets: fc.noBias(fc.shuffledSubarray(SETS, { minLength: 2, maxLength: 6 })),
    places: fc.array(fc.noBias(fc.nat()), { minLength: MOST_CELLS, maxLength: MOST_CELLS }),
    legend: fc.record({ x: tile, y: tile, z: tile }),
    goal: oneOf<Goal[]>(
      ['dots'],
      ['dots'],
      ['dots', 'exit'],
      ['dots', 'exit'],
      ['exit'],
      ['dots', 'survive'],
      ['survive', 'exit'],
      ['dots', 'ghosts'],
    ),
    hasClock: oneOf(true, false, false),
    keepsLostDots: oneOf(true, false, false, false, false),
    lives: oneOf(1, 2, 2, 3),
    rules: oneOf('classic', 'classic', 'hunt', 'arcade'),
  })
  .map(
    ({
      shape: [width, height],
      isWalled,
      ground,
      sets,
      places,
      hasClock,
      keepsLostDots,
      lives,
      rules,
      ...settings
    }) => {
      const cells = ground.slice(0, width * height);
      const pointOf = (cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });
      // The tallest mazes are combs, with teeth on both sides of the middle row.
      const isGap = ({ x, y }: Point): boolean => height === 5 && y !== 2 && x % 2 === 1;
      const free = [...cells.keys()].filter((cell) => !isGap(pointOf(cell)));
      for (const set of ['P', '..', ...(settings.goal.includes('exit') ? ['E'] : []), ...sets]) {
        for (const symbol of set.length < free.length - 2 ? set : '') {
          cells[free.splice(places[free.length - 1] % free.length, 1)[0]] = symbol;
        }
      }
      const start = pointOf(cells.indexOf('P'));
      cells.forEach((symbol, cell) => {
        const { x, y } = pointOf(cell);
        const isInTooth = height === 5 ? y !== 2 : x === start.x;
        if (isGap({ x, y })) cells[cell] = '#';
        else if (symbol === '*' && isInTooth) {
          cells[cell] = y < (height === 5 ? 2 : start.y) ? '^' : 'v';
        } else if (symbol === '*') cells[cell] = x < start.x ? '<' : '>';
      });
      const side = isWalled ? '#' : '';
      const inner = chunk(cells, width).map((row) => side + row.join('') + side);
      const wall = isWalled || height < 3 ? ['#'.repeat(inner[0].length)] : [];
      const rows = [...wall, ...inner, ...wall].map((row) => [...row]);
      const timeLimit = hasClock || settings.goal.includes('survive') ? AMPLE_SECONDS : undefined;
      const legend = { ...settings.legend, E: { exit: true as const } };
      const level = (): Level => ({
        ...settings,
        legend,
        timeLimit,
        ghosts: [],
        speed: 2,
        map: rows.map((row) => row.join('')),
      });
      // Most mazes would otherwise be lost by a dot that is plainly cut off.
      for (const { row, column } of keepsLostDots ? [] : readMap(level().map, level()).problems) {
        if (row && column) rows[row - 1][column - 1] = ' ';
      }
      return { version: 1 as const, rules, lives, levels: [level()] };
    },
  )
  .filter(({ levels: [level] }) =>
    readMap(level.map, level).problems.every(({ code }) => code === 'unreachable-dot'),
  );

/** A puzzle in which several things to take lie past a point of no return, so that the order of moves matters. */
export const oneWayPuzzle = anyPuzzle.filter(({ levels: [level] }) => {
  const { maze } = readMap(level.map, level);
  if (!maze) return false;
  const steps = maze.pathsFor('pacman').stepsTo(maze.starts.pacman);
  return (
    [...maze.required, ...maze.pickups].filter((cell) => steps[cell] === UNREACHABLE).length > 1
  );
});

/** The fewest lives that winning a pack's first level costs, or undefined if nothing wins it. */
export function fewestLivesLost(pack: Pack): number | undefined {
  const game = gameOn(pack);
  const seen = new Set<string>();
  for (let starts = [game.snapshot()]; starts.length > 0;) {
    const [states, restarts]: GameState[][] = [starts, []];
    for (const state of states) {
      for (const move of [...DIRECTIONS, 'wait', 'feint'] as const) {
        game.restore(state);
        if (move === 'wait') wait(game);
        else if (move === 'feint') feint(game);
        else walk(game, move);
        if (game.isGoalReached) return state.livesLost;
        while (!game.isMoving && !game.isOver) {
          game.state.hold = 1;
          game.tick();
        }
        const key = settle(game);
        if (game.isOver || seen.has(key)) continue;
        seen.add(key);
        (game.state.livesLost > state.livesLost ? restarts : states).push(game.snapshot());
      }
    }
    starts = restarts;
  }
  return undefined;
}

function gameOn(pack: Pack): Game {
  // The engine refuses a dot that is out of reach, so it is given its maze before it is told the goal.
  const level: Level = { ...pack.levels[0], goal: 'exit' };
  mazeOf(level);
  const levels = [Object.assign(level, { goal: pack.levels[0].goal })];
  return new Game({
    rules: rulesFor(pack),
    pack: { ...pack, levels },
    startLevel: 1,
    seed: 1,
  }).skipOpening();
}

/** Plays from one cell's centre to the next, or until Pacman stops, wins or loses a life. */
function walk(game: Game, direction: Direction): void {
  const { pacman } = game.state;
  const from = pacman.cell;
  pacman.facing = direction;
  let hasLeft = false;
  while (game.isMoving && !(hasLeft ? pacman.offset >= 0 : game.pacman.isStopped)) {
    game.tick([{ seat: PACMAN_SEAT, direction }]);
    hasLeft ||= pacman.cell !== from;
  }
}

/** Steps from a teleporter just into one beside it, turns back, and plays on to the next centre. */
function feint(game: Game): void {
  const { maze } = game.stage;
  const { pacman } = game.state;
  const from = pacman.cell;
  const way = DIRECTIONS.find((one) => maze.twins.has(maze.neighbour(from, one)));
  if (way === undefined || !maze.twins.has(from)) return;
  pacman.facing = way;
  while (game.isMoving && pacman.cell === from) game.tick();
  game.pacman.steer(opposite(way));
  while (game.isMoving && !pacman.teleported) game.tick();
}

/** Stays on a cell until a trap fires or the clock runs out. Nobody can stay on an arrow. */
function wait(game: Game): void {
  const { pacman, notes } = game.state;
  if (game.stage.maze.tiles[pacman.cell].arrow !== undefined) return;
  game.pacman.move = () => {};
  pacman.notes.lifeTicks = toTicks(AMPLE_SECONDS);
  notes.clockTicks = toTicks(AMPLE_SECONDS) - 1;
  game.tick();
}

/** Puts Pacman on his cell's centre and winds the clocks back. It names all that is left to tell two states apart. */
function settle({ state }: Game): string {
  const { pacman, notes, uneaten, lives } = state;
  Object.assign(pacman, { offset: 0, wanted: null, notes: {} });
  if (notes.clockTicks !== toTicks(AMPLE_SECONDS)) notes.clockTicks = 0;
  return [pacman.cell, lives, notes.clockTicks, uneaten].join();
}
