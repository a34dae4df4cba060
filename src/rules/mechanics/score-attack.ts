import { partition } from 'lodash-es';
import { addCell, removeCell } from '../../engine/cell-set';
import { edibleAt } from '../../engine/dots';
import { takeFruit } from '../../engine/fruit';
import type { Game } from '../../engine/game';
import type { LevelClock, Mechanic } from '../../engine/mechanic';
import { type FruitKind, onLevel } from '../../engine/rule-set';
import { TICKS_PER_SECOND, toTicks } from '../../engine/units';
import type { Maze } from '../../maze/maze';

/** The numbers that a rule set gives to its score attack. */
export interface ScoreAttack {
  /** Lasting this long wins the level. It takes the place of a level's own time limit. */
  readonly seconds: number;
  /** What a dot is worth. It takes the next value after each `dotStepSeconds` without a catch. */
  readonly dotPoints: readonly number[];
  readonly dotStepSeconds: number;
  /** Each fruit speeds everyone up by this share of the speeds that they began with. */
  readonly speedUpPercent: number;
  readonly mostSpeedUps: number;
  /** The most that one ghost scores, however long the chain is. */
  readonly mostGhostPoints: number;
  /** The fruits in order. The list repeats. The n-th is worth n times `fruitPoints`. */
  readonly fruitKinds: readonly FruitKind[];
  readonly fruitPoints: number;
  /**
   * The patterns that refill a half, in order. The list repeats. Each is a trail of dots through
   * places on a 5 × 5 grid: a column from the half's outer edge, then a row from the top.
   */
  readonly trails: readonly string[];
  /** How many energizers a half's first trail has, its second, and so on. The last number repeats. */
  readonly energizers: readonly number[];
}

/** What a score attack remembers about a level. */
interface Attack {
  /** How often the left and the right half have been refilled. */
  refills: number[];
  /** The half that the fruit on the board will refill. */
  emptyHalf: number;
  speedUps: number;
  /** The ticks of play that count toward what a dot is worth. */
  streak: number;
}

declare module '../../engine/rule-set' {
  interface RuleSet {
    readonly scoreAttack?: ScoreAttack;
  }
}

declare module '../../engine/state' {
  interface LevelNotes {
    attack?: Attack;
  }
}

declare module '../../engine/report' {
  interface Report {
    /** Only a score attack has this. `pace` is everyone's speed, in per cent of what it began as. */
    attack?: { ticksLeft: number; dotPoints: number; pace: number; fruitsEaten: number };
  }
}

/**
 * A game against the clock, as in Blitz. Emptying one half of the maze puts a fruit in the other.
 * Eating that fruit refills the empty half, and speeds everyone up.
 */
export const scoreAttack: Mechanic = {
  isNeeded: (_, rules) => rules.scoreAttack !== undefined,

  onLifeStart({ state }) {
    state.notes.attack ??= { refills: [0, 0], emptyHalf: 0, speedUps: 0, streak: 0 };
  },
  beforeGhostsMove(game) {
    const { rule, attack } = attackOf(game);
    const longestStreak = toTicks(rule.dotStepSeconds) * (rule.dotPoints.length - 1);
    attack.streak = Math.min(attack.streak + 1, longestStreak);

    const { fruit, pacman } = game.state;
    if (!fruit) return offerFruit(game);
    if (fruit.cell !== pacman.cell) return;
    takeFruit(game, fruit);
    attack.speedUps = Math.min(attack.speedUps + 1, rule.mostSpeedUps);
    refill(game);
  },
  // A catch takes back half of the streak and a fifth of the speed-ups, rounded up.
  onLifeLost(game) {
    const { attack } = attackOf(game);
    attack.streak = Math.floor(attack.streak / 2);
    attack.speedUps = Math.floor(attack.speedUps * 0.8);
  },

  pace(game, usual) {
    const { rule, attack } = attackOf(game);
    return usual + attack.speedUps * rule.speedUpPercent;
  },
  points(game, usual, what) {
    if (what === 'dot') return dotPoints(game);
    return what === 'ghost' ? Math.min(usual, attackOf(game).rule.mostGhostPoints) : usual;
  },
  toGoal: (game) => Math.ceil(clock(game).ticksLeft / TICKS_PER_SECOND),
  // On the last maze, the end of the clock wins the game at once.
  endPhase: (game, usual) => (game.isLastLevel ? 'won' : usual),

  // styles/game/score-attack.css styles this class and these gauges.
  className: 'attack',
  clock,
  gauges: (game) => [
    { name: 'worth', label: 'Dot', value: dotPoints(game) },
    { name: 'pace', label: 'Speed', value: game.pace },
  ],
  addToReport(game, report) {
    report.attack = {
      ticksLeft: clock(game).ticksLeft,
      dotPoints: dotPoints(game),
      pace: game.pace,
      fruitsEaten: fruitsEaten(game),
    };
  },
};

function attackOf({ rules, state }: Game): { rule: ScoreAttack; attack: Attack } {
  if (!rules.scoreAttack || !state.notes.attack) throw new Error('This game is no score attack.');
  return { rule: rules.scoreAttack, attack: state.notes.attack };
}

function clock(game: Game): LevelClock {
  const limitTicks = toTicks(attackOf(game).rule.seconds);
  const { levelTicks, notes } = game.state;
  return { limitTicks, ticksLeft: limitTicks + (notes.addedTicks ?? 0) - levelTicks };
}

/** What a dot is worth just now. */
export function dotPoints(game: Game): number {
  const { rule, attack } = attackOf(game);
  return rule.dotPoints[Math.floor(attack.streak / toTicks(rule.dotStepSeconds))];
}

function fruitsEaten(game: Game): number {
  const [left, right] = attackOf(game).attack.refills;
  return left + right;
}

/** A half's places are a grid whose columns and rows go from 0 to this. */
const LAST_PLACE = 4;
const MIDDLE_PLACE = '22';

/** Puts a fruit in the middle of one half, if the other half is empty. */
function offerFruit(game: Game): void {
  const { rule, attack } = attackOf(game);
  const isEmpty = (floor: readonly number[]): boolean =>
    !floor.some((cell) => edibleAt(game, cell));
  const empty = halvesOf(game.stage.maze).findIndex(isEmpty);
  if (empty < 0) return;
  const eaten = fruitsEaten(game);
  attack.emptyHalf = empty;
  game.state.fruit = {
    cell: trailThrough(game, 1 - empty, MIDDLE_PLACE)[0],
    kind: rule.fruitKinds[eaten % rule.fruitKinds.length],
    points: rule.fruitPoints * (eaten + 1),
    // The fruit waits for as long as the game lasts.
    ticksLeft: toTicks(rule.seconds),
  };
}

/** Lays the empty half's next trail, with its energizers spread evenly along it. */
function refill(game: Game): void {
  const { rule, attack } = attackOf(game);
  const { state } = game;
  const count = attack.refills[attack.emptyHalf]++;
  const trail = trailThrough(game, attack.emptyHalf, rule.trails[count % rule.trails.length]);
  for (const cell of trail) {
    addCell(state.uneaten, cell);
    removeCell(state.energizers, cell);
  }
  const energizers = onLevel(rule.energizers, count + 1);
  for (let index = 0.5; index < energizers; index++) {
    addCell(state.energizers, trail[Math.floor((trail.length * index) / energizers)]);
  }
  state.remaining += trail.length;
}

const knownHalves = new WeakMap<Maze, (readonly number[])[]>();

/** The floor of the left half and the right. If Pacman starts shut out of one, both are the whole maze. */
export function halvesOf(maze: Maze): (readonly number[])[] {
  const known = knownHalves.get(maze);
  if (known) return known;
  const { floor, width } = maze;
  const isLeft = (cell: number): boolean => cell % width < width / 2;
  const isSplit = new Set(maze.floorInReach(0).map(isLeft)).size === 2;
  const halves = isSplit ? partition(floor, isLeft) : [floor, floor];
  knownHalves.set(maze, halves);
  return halves;
}

/** The plain floor of a half on the shortest way through some places. See `ScoreAttack.trails`. */
export function trailThrough({ state, pacman }: Game, half: number, places: string): number[] {
  const { maze, paths } = pacman;
  const inReach = new Set(maze.floorInReach(state.openLocks));
  const free = halvesOf(maze)[half].filter((cell) => inReach.has(cell));
  const trail: number[] = [];
  for (const [column, row] of places.split(' ')) {
    const goal = maze.nearest(free, {
      x: (maze.width - 1) * Math.abs(half - +column / LAST_PLACE / 2),
      y: (maze.height * +row) / LAST_PLACE - 0.5,
    });
    const steps = paths.stepsTo(goal);
    // Arrows may leave no way to the goal. The trail then has a gap.
    for (let cell = trail.at(-1) ?? goal; steps[cell] > 0; trail.push(cell)) {
      cell = paths.leadsTo(cell, paths.exitsNearer(cell, steps)[0]);
    }
    trail.push(goal);
  }
  return [...new Set(trail)].filter((cell) => free.includes(cell));
}
