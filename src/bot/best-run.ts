// What a search that found no way can still show: the run that got farthest, and what became of it.
import { hasCell } from '../engine/cell-set';
import { isLostLife, type TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import type { GoalLeft } from '../engine/mechanic';
import type { Recording } from '../engine/recording';
import type { Setup } from '../engine/setup';
import { toTicks } from '../engine/units';
import type { Point } from '../maze/point';
import { hasGoal, workLeft } from './planner/goals';

export interface LostLife extends Point {
  readonly tick: number;
  readonly cause: 'ghost' | 'trap' | 'clock';
  /** The name of the ghost or the trap. */
  readonly by?: string;
}

/** Something that a run didn't take, beat or reach. A ghost is placed at its start. */
export interface Leftover extends Point {
  readonly what: 'dot' | 'thing' | 'ghost' | 'exit';
}

/** A run, with what it left undone and where it lost its lives. */
export interface Review {
  readonly recording: Recording;
  /** The goals that it didn't meet. A score attack's clock counts as the goal `survive`. */
  readonly goals: readonly GoalLeft[];
  readonly left: readonly Leftover[];
  readonly lostLives: readonly LostLife[];
}

/** A run that ends by getting nowhere is shown for this long after it last got on or lost a life. */
const LINGERING_TICKS = toTicks(3);

/** Keeps the run that got farthest. Of two that got as far, it keeps the first. */
export class BestRun {
  recording: Recording;
  private leastWork = Infinity;

  constructor(setup: Setup) {
    this.recording = { setup, inputs: [], lastTick: 0, assisted: false };
  }

  offer(work: number, { setup, state }: Game, inputs: readonly TimedInput[]): void {
    if (work >= this.leastWork) return;
    this.leastWork = work;
    this.recording = { setup, inputs: [...inputs], lastTick: state.tick, assisted: false };
  }

  /** The same, but this run also wins a tie. */
  prefer(work: number, game: Game, inputs: readonly TimedInput[]): void {
    if (work === this.leastWork) this.leastWork = Infinity;
    this.offer(work, game, inputs);
  }
}

/** A clear that lost no life has nothing to teach, so it needn't be played again. */
export function flawless(recording: Recording): Review {
  return { recording, goals: [], left: [], lostLives: [] };
}

/** Plays a run again to see what became of it, pausing after each tick. */
export function* review(run: Recording): Generator<void, Review> {
  const game = new Game(run.setup);
  const lostLives: LostLife[] = [];
  let [leastWork, lastEventful] = [Infinity, 0];
  let farthest = game.snapshot();
  for (let next = 0; game.state.tick < run.lastTick && !game.isOver;) {
    const first = next;
    while (run.inputs[next]?.tick === game.state.tick + 1) next++;
    const loss = game.tick(run.inputs.slice(first, next)).find(isLostLife);
    const { tick, pacman } = game.state;
    if (loss) {
      const place = { ...game.pacman.point, tick };
      if (loss.type === 'caught') {
        const { id, name } = game.ghosts[loss.ghost].role;
        lostLives.push({ ...place, cause: 'ghost', by: name ?? id });
      } else if (loss.type === 'trapped') {
        lostLives.push({ ...place, cause: 'trap', by: game.stage.maze.tiles[pacman.cell].name });
      } else lostLives.push({ ...place, cause: 'clock' });
    }
    const work = workLeft(game);
    if (loss || work < leastWork) lastEventful = tick;
    if (work < leastWork) [leastWork, farthest] = [work, game.snapshot()];
    yield;
  }
  const lastTick = game.isGoalReached
    ? run.lastTick
    : Math.min(run.lastTick, lastEventful + LINGERING_TICKS);
  const inputs = run.inputs.filter(({ tick }) => tick <= lastTick);
  game.restore(farthest);
  return { recording: { ...run, inputs, lastTick }, ...undoneIn(game), lostLives };
}

function undoneIn(game: Game): Pick<Review, 'goals' | 'left'> {
  const { stage, state, rules, toGoal } = game;
  const { maze } = stage;
  if (toGoal === 0) return { goals: [], left: [] };
  if (rules.scoreAttack) return { goals: [{ goal: 'survive', left: toGoal }], left: [] };
  const shown = stage.mechanics.flatMap((mechanic) => mechanic.goal?.(game) ?? []);
  const goals =
    shown.length > 0
      ? shown.filter(({ left }) => left > 0)
      : [{ goal: 'dots' as const, left: toGoal }];
  const at = (cell: number, what: Leftover['what']): Leftover => ({ ...maze.pointOf(cell), what });
  const required = hasGoal(game, 'dots') ? maze.required : [];
  const prey = hasGoal(game, 'ghosts') ? game.ghosts : [];
  const left = [
    ...required
      .filter((cell) => hasCell(state.uneaten, cell))
      .map((cell) => at(cell, maze.tiles[cell].edible ? 'dot' : 'thing')),
    ...prey
      .filter((ghost) => ghost.state.status !== 'gone')
      .map(({ role }) => at(role.start, 'ghost')),
    ...(goals.some(({ goal }) => goal === 'exit') ? game.stage.maze.exitCells : []).map((cell) =>
      at(cell, 'exit'),
    ),
  ];
  return { goals, left };
}
