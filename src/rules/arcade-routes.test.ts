import { randomItem } from '../engine/random';
import { DIRECTION_NAMES } from '../maze/direction';
import { DrawnGame } from '../dev/testing/drawn-game';
import { repeated } from '../engine/setup';
import { arcade } from './arcade';

// A model of the machine's steering that shares no code with the engine. The engine tells it only
// where Pacman and red are, what has been eaten, and when a ghost passes a cell's centre.
type Pair = number[];
const WAYS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
const [UP, LEFT, RIGHT] = [0, 1, 3];
const MAP = arcade.levels[0].map as string[];
const NO_UP = ['12,12', '15,12', '12,24', '15,24'];
const CORNERS = [
  [25, -4],
  [2, -4],
  [27, 31],
  [0, 31],
];

const step = ([x, y]: Pair, way: number) => [(x + WAYS[way][0] + 28) % 28, y + WAYS[way][1]];
const gap = (a: Pair, b: Pair) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;

function target(ghost: number, from: Pair, { pacman, facing, red, scatter, sprint }): Pair {
  if (scatter && !(ghost === 0 && sprint)) return CORNERS[ghost];
  const [dx, dy] = facing === UP ? [-1, -1] : WAYS[facing];
  const ahead = (cells: number) => [pacman[0] + cells * dx, pacman[1] + cells * dy];
  const pincer = ahead(2).map((value, axis) => 2 * value - red[axis]);
  return [pacman, ahead(4), pincer, gap(from, pacman) >= 64 ? pacman : CORNERS[3]][ghost];
}

function choose(cell: Pair, facing: number, goal: Pair): number {
  return [0, 1, 2, 3]
    .filter((way) => way !== (facing + 2) % 4 && !(way === UP && NO_UP.includes(`${cell}`)))
    .filter((way) => !'#-'.includes(MAP[step(cell, way)[1]][step(cell, way)[0]]))
    .sort((a, b) => gap(step(cell, a), goal) - gap(step(cell, b), goal))[0];
}

// Fright is random, so level 1 is played without energizers. On level 21 they only reverse.
test.each([
  { level: 1, seed: 1, switches: [7, 27, 34, 54, 59, 79, 84], sprintAt: 20 },
  { level: 21, seed: 2, switches: [5, 25, 30, 50, 55], sprintAt: 120 },
  { level: 21, seed: 3, switches: [5, 25, 30, 50, 55], sprintAt: 120, dotsLeft: 125 },
])('on level $level, seed $seed, all four follow the model for 90 s', (run) => {
  const map = run.level === 1 ? MAP.map((row) => row.replaceAll('o', '.')) : MAP;
  const level = { ...arcade.levels[0], map };
  const game = new DrawnGame({
    rules: arcade,
    pack: repeated(level),
    startLevel: run.level,
    seed: run.seed,
  });
  game.skipOpening().untouchable();
  game.state.remaining = run.dotsLeft ?? 244;
  const keys = { random: run.seed };
  const pair = ({ point }) => [point.x, point.y];
  const models = game.ghosts.map(() => ({ cell: null, facing: LEFT, plan: LEFT, reverse: false }));
  const [actual, expected] = [0, 1].map(() => game.ghosts.map((): string[] => []));

  for (let tick = 0; tick < 90 * 60; tick++) {
    if (tick % 12 === 0) game.tap(randomItem(keys, DIRECTION_NAMES));
    const offsets = game.state.ghosts.map(({ offset }) => offset);
    const energizers = game.all('energizer').length;
    game.run(1);
    const signal = run.switches.includes(tick / 60) || game.all('energizer').length > energizers;
    const view = {
      pacman: pair(game.pacman),
      facing: game.state.pacman.facing,
      red: pair(game.red),
      scatter: run.switches.filter((second) => second * 60 <= tick).length % 2 === 0,
      sprint: game.state.remaining <= run.sprintAt,
    };
    for (const [index, ghost] of game.ghosts.entries()) {
      const model = models[index];
      model.reverse ||= signal;
      if (ghost.state.status !== 'roaming' || offsets[index] > 0 || ghost.state.offset <= 0) {
        continue;
      }
      const back = model.cell ? (model.facing + 2) % 4 : RIGHT;
      model.cell ??= pair(ghost);
      expected[index].push(`${model.cell}`);
      actual[index].push(`${pair(ghost)}`);
      model.facing = model.reverse ? back : model.plan;
      model.reverse = false;
      model.cell = step(model.cell, model.facing);
      model.plan = choose(model.cell, model.facing, target(index, model.cell, view));
    }
  }
  expect(actual).toEqual(expected);
  for (const route of actual) expect(route.length).toBeGreaterThan(300);
});
