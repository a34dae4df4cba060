import { type GameEvent, type Input, isLostLife, type TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { clockOf } from '../engine/level-time';
import { randomBelow, randomItem, type Seeded } from '../engine/random';
import { timed } from '../engine/recording';
import type { Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
import { toTicks } from '../engine/units';
import type { Direction } from '../maze/direction';
import { isPlain } from '../maze/tiles';
import type { BestRun } from './best-run';
import { bestWay, inputsFor, isTimeToChoose } from './bot';
import { choiceCell, isAtCentre, pressFor } from './moments';
import { workLeft } from './planner/goals';
import { isHuntLost } from './planner/hunt';
import { needsPlanner } from './planner/needs-planner';
import { plannedWay } from './planner/planner';
import { canLoseLife, isCutOff, wayToDeath } from './spend-life';
import { patience } from './stuck';

/** A moment to come back to, just before a choice. */
interface Checkpoint {
  readonly state: GameState;
  readonly presses: number;
  readonly idleChoices: number;
  readonly leastWork: number;
}

/** Bounds the memory on a large maze. The first checkpoint always stays. */
const MAX_CHECKPOINTS = 400;
/** About the time of one step. The planner and a standing bot choose more often than the search needs. */
const STEP_TICKS = 7;

/** A setback is a return to a checkpoint. After this many with no progress, the search may give up a life. */
const SETBACKS_BEFORE_LOSING_LIFE = 40;
/** How long it tries to lose a life, on top of any time that is left on the level's clock. */
const DYING_TICKS = toTicks(45);

const LONGEST_DETOUR = 6;
/** The planner's detour may be an errand, to one of this many nearest cells or to a tile that does something. */
const ERRAND_CELLS = 40;
const LONGEST_ERRAND = 60;

/** Lets the bot play. When it is caught or stuck, restores a checkpoint and tries a detour, or spends a life. */
export class Search {
  readonly game: Game;
  readonly inputs: TimedInput[] = [];
  private readonly checkpoints: Checkpoint[] = [];
  /** Its own random generator, so that the game's is left alone. */
  private readonly rng: Seeded = { random: 1 };
  private readonly isPlanned: boolean;
  private readonly mostIdleChoices: number;
  /** The least work that was left at any setback, and the least in this life. */
  private leastAtSetback = Infinity;
  private leastWork: number;
  private setbacks = 0;
  private detourSteps = 0;
  private errand?: number;
  private idleChoices = 0;
  /** While it is trying to lose a life, the tick at which it will stop trying. */
  private dyingUntil?: number;

  constructor(
    setup: Setup,
    private readonly mayLoseLives: boolean,
    private readonly best: BestRun,
  ) {
    this.game = new Game(setup).skipOpening();
    this.isPlanned = needsPlanner(this.game.stage);
    this.mostIdleChoices = patience(this.game);
    this.leastWork = workLeft(this.game);
    this.save();
  }

  tick(): void {
    const { game } = this;
    const inputs = this.dyingUntil === undefined ? this.choose() : this.seekDeath();
    this.inputs.push(...timed(game, inputs));
    const events = game.tick(inputs);
    if (game.isGoalReached) return;

    const work = workLeft(game);
    if (work < this.leastWork || events.some(({ type }) => type === 'key')) this.idleChoices = 0;
    // A new life may have to do some things again, such as survive the clock.
    this.leastWork = game.state.phase === 'playing' ? Math.min(work, this.leastWork) : work;

    if (events.some(isLostLife)) this.afterLostLife(events);
    else if (this.dyingUntil !== undefined) {
      if (game.state.tick > this.dyingUntil) this.goBack(true);
    } else if (this.idleChoices > this.mostIdleChoices) this.whenStuck();
  }

  private afterLostLife(events: readonly GameEvent[]): void {
    const { game } = this;
    const wasMeant = this.dyingUntil !== undefined || events.some(({ type }) => type === 'thing');
    const isWorthIt = (): boolean =>
      wasMeant || this.setbacks >= SETBACKS_BEFORE_LOSING_LIFE || isCutOff(game);
    if (!this.mayLoseLives || game.state.lives === 0 || !isWorthIt()) return this.goBack(false);
    // A run of setbacks goes on through a life that had to be spent, since an earlier choice may be to blame.
    if (!wasMeant && !isCutOff(game)) this.setbacks = 0;
    this.idleChoices = this.detourSteps = 0;
    this.dyingUntil = undefined;
  }

  /** A lost life takes Pacman back to his start, which may be the only way out of where he is. */
  private whenStuck(): void {
    const { game } = this;
    const isWorthIt = (): boolean =>
      isCutOff(game) ||
      (this.setbacks >= SETBACKS_BEFORE_LOSING_LIFE && randomBelow(this.rng, 2) === 0);
    if (this.mayLoseLives && game.state.lives > 1 && isWorthIt() && canLoseLife(game)) {
      this.dyingUntil = game.state.tick + DYING_TICKS + (clockOf(game)?.ticksLeft ?? 0);
    } else this.goBack(true);
  }

  private seekDeath(): Input[] {
    const { game } = this;
    const isWaiting = game.pacman.isStopped && game.state.tick % STEP_TICKS !== 0;
    if (!isAtCentre(game) || isWaiting) return [];
    // Where he can't get to a ghost, he wanders, so that one may find its way to him.
    return inputsFor(pressFor(game, wayToDeath(game) ?? this.anyWay()));
  }

  private choose(): Input[] {
    const { game } = this;
    if (!isTimeToChoose(game)) return [];
    if (this.isWorthSaving()) this.save();
    this.idleChoices += this.isPlanned && isHuntLost(game) ? Infinity : 1;
    const way = this.detourSteps-- > 0 ? this.detour() : undefined;
    return inputsFor(pressFor(game, way ?? bestWay(game)));
  }

  private isWorthSaving(): boolean {
    const { state, pacman } = this.game;
    const last = this.checkpoints[this.checkpoints.length - 1].state;
    if (this.isPlanned) return state.tick - last.tick >= STEP_TICKS;
    // A long stand in a dead end would push the choices that led there out of reach.
    return !this.mayLoseLives || !pacman.isStopped || last.pacman.cell !== state.pacman.cell;
  }

  private detour(): Direction | undefined {
    const { game, errand } = this;
    if (errand !== undefined) return plannedWay(game, errand);
    return isAtCentre(game) ? this.anyWay() : game.state.pacman.facing;
  }

  private anyWay(): Direction | undefined {
    const exits = this.game.pacman.paths.exits(choiceCell(this.game));
    return exits.length > 0 ? randomItem(this.rng, exits) : undefined;
  }

  private save(): void {
    const { game, inputs, idleChoices, leastWork, checkpoints } = this;
    checkpoints.push({ state: game.snapshot(), presses: inputs.length, idleChoices, leastWork });
    if (checkpoints.length > MAX_CHECKPOINTS) checkpoints.splice(1, 1);
  }

  /** Restores a random checkpoint, from farther back the more setbacks there have been. */
  private goBack(isStuck: boolean): void {
    const { game, checkpoints, rng } = this;
    const work = workLeft(game);
    this.best.offer(this.leastWork, game, this.inputs);
    this.setbacks = work < this.leastAtSetback ? 1 : this.setbacks + 1;
    this.leastAtSetback = Math.min(this.leastAtSetback, work);

    // The planner waits long before it counts as stuck, so its mistake lies farther back.
    const reach = (8 + 2 * this.setbacks) * (this.isPlanned && isStuck ? 10 : 1);
    const index = Math.max(0, checkpoints.length - 1 - randomBelow(rng, reach));
    const { state, presses, idleChoices, leastWork } = checkpoints[index];
    checkpoints.length = Math.max(1, index);
    game.restore(state);
    this.inputs.length = presses;
    this.idleChoices = idleChoices;
    this.leastWork = leastWork;
    this.dyingUntil = undefined;
    this.detourSteps = 1 + randomBelow(rng, LONGEST_DETOUR);
    if (this.isPlanned) this.pickErrand();
  }

  /** Half of the planner's detours go to some cell and wait there, which changes the order and the timing. */
  private pickErrand(): void {
    const { game, rng } = this;
    const { paths, maze, state } = game.pacman;
    const inReach = paths.reachableFrom([state.cell]);
    const special = inReach.filter((cell) => !isPlain(maze.tiles[cell]));
    const places = [[], [], inReach.slice(0, ERRAND_CELLS), special][randomBelow(rng, 4)];
    this.errand = places.length > 0 ? randomItem(rng, places) : undefined;
    this.detourSteps =
      this.errand === undefined
        ? 2 * this.detourSteps
        : 1 + randomBelow(rng, LONGEST_ERRAND + this.setbacks);
  }
}
