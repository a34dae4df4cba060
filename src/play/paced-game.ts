import type { GameEvent, Input } from '../engine/events';
import type { Game } from '../engine/game';
import { toTicks } from '../engine/units';
import type { MountedGame } from './mount';
import { timeBudget } from './time-budget';

/** The wait between resuming and moving, which gives the player time to find the keys. */
const RESUME_TICKS = toTicks(0.6);
/** A game whose ticks take longer than this to catch up slows down, so that the page keeps answering. */
const CATCH_UP_MS = 50;

export interface TickHooks {
  beforeTick?(): void;
  afterTick?(events: readonly GameEvent[]): void;
}

/** A game that keeps pace with the clock, draws itself and can be paused. A subclass runs each tick. */
export abstract class PacedGame {
  /** How fast game time passes, compared with real time. */
  speed = 1;
  isPaused = false;
  /** The last level whose message the player has put away. */
  readLevel = 0;
  /** Presses wait here for the next tick, so that even the shortest tap counts. */
  private waiting: Input[] = [];
  /** Ticks that are due. In a slowed game, the fraction left over waits for the next turn. */
  private owed = 0;
  protected resumeTicks = 0;
  private isDropped = false;

  constructor(
    protected readonly mounted: MountedGame,
    readonly game: Game,
    private readonly hooks: TickHooks,
  ) {}

  /** Runs one tick, without its hooks, sounds or pop-ups. */
  abstract step(presses: readonly Input[]): readonly GameEvent[];

  /** Whether it has no more ticks to run. */
  get isDone(): boolean {
    return this.game.isOver;
  }

  /** The game stands still until the player has read a new level's message. */
  get hasMessage(): boolean {
    const { state, stage } = this.game;
    return state.level > this.readLevel && !!stage.level.message?.trim();
  }

  private get canTick(): boolean {
    return !(this.isPaused || this.isDropped || this.isDone || this.hasMessage);
  }

  press(input: Input): void {
    // A key that is held over the message would fill the recording with its repeats.
    if (this.hasMessage) this.waiting = this.waiting.filter(({ seat }) => seat !== input.seat);
    this.waiting.push(input);
  }

  /** Runs the game's share of so many ticks of real time, and draws it. */
  advance(ticks: number): void {
    if (!this.canTick || ticks === 0) return;
    if (this.resumeTicks > 0) {
      this.waitToResume(Math.max(0, this.resumeTicks - ticks));
    } else {
      const hasTime = timeBudget(CATCH_UP_MS);
      for (this.owed += ticks * this.speed; this.owed >= 1; this.owed--) {
        if (this.canTick && hasTime()) this.tick();
      }
    }
    this.draw();
  }

  pause(): void {
    this.isPaused = true;
    this.waitToResume(0);
    this.draw();
  }

  /** A person gets a moment to find the keys. A program needs none, and resumes at once. */
  resume({ atOnce = false } = {}): void {
    this.isPaused = false;
    this.waitToResume(this.game.state.phase === 'playing' && !atOnce ? RESUME_TICKS : 0);
    this.draw();
  }

  /** After this it never ticks or draws again, even if it is in the middle of `advance`. */
  drop(): void {
    this.isDropped = true;
  }

  dismissMessage(): void {
    this.readLevel = this.game.state.level;
    this.draw();
  }

  draw(): void {
    if (this.isDropped) return;
    const { game, mounted, isPaused } = this;
    const isResuming = this.resumeTicks > 0;
    const phase = isPaused ? 'paused' : game.state.phase;
    const isReading = this.hasMessage && !isPaused;
    mounted.setPhase(phase);
    if (isReading) mounted.showMessage(game, () => this.dismissMessage());
    else mounted.hideMessage();
    mounted.view.draw(game, {
      rate: isPaused || isResuming ? 0 : this.speed,
      ready: !isReading && (isResuming || phase === 'ready'),
    });
  }

  /** Sound stays paused until the wait is over. */
  private waitToResume(ticks: number): void {
    this.resumeTicks = ticks;
    this.mounted.sound.setPaused(this.isPaused || ticks > 0);
  }

  private tick(): void {
    const { game, hooks } = this;
    hooks.beforeTick?.();
    const events = this.step(this.waiting.splice(0));
    if (this.isDropped) return;
    this.mounted.follow(events, game);
    hooks.afterTick?.(events);
  }
}
