import type { GameEvent, Input, TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { isStraightOn, type Recording, timed } from '../engine/recording';
import type { Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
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

/** A seed for a game that wasn't given one. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A game that is being played here: it runs the ticks, records the presses, and can be paused. */
export class LiveGame {
  readonly game: Game;
  /** How fast game time passes, compared with real time. */
  speed = 1;
  /** Whether it has been played with help, which keeps it from being ranked. */
  assisted = false;
  isPaused = false;
  private readonly inputs: TimedInput[] = [];
  /** Presses wait here for the next tick, so that even the shortest tap counts. */
  private waiting: Input[] = [];
  /** Ticks that are due. In a slowed game, the fraction left over waits for the next turn. */
  private owed = 0;
  private resumeTicks = 0;
  /** The last level whose message the player has put away. */
  readLevel = 0;

  /** Throws `UnplayableLevel` if the first level has errors. For a later level, `advance` throws it. */
  constructor(
    private readonly mounted: MountedGame,
    setup: Setup,
    private readonly hooks: TickHooks = {},
  ) {
    this.game = new Game(setup);
  }

  get recording(): Recording {
    const { game, inputs, assisted } = this;
    return { setup: game.setup, inputs, lastTick: game.state.tick, assisted };
  }

  /** The game stands still until the player has read a new level's message. */
  private get hasMessage(): boolean {
    const { state, stage } = this.game;
    return state.level > this.readLevel && !!stage.level.message?.trim();
  }

  press(input: Input): void {
    // A key that is held over the message would fill the recording with its repeats.
    if (this.hasMessage) this.waiting = this.waiting.filter(({ seat }) => seat !== input.seat);
    this.waiting.push(input);
  }

  /** Runs the game's share of so many ticks of real time, and draws it. */
  advance(ticks: number): void {
    const { game } = this;
    if (this.isPaused || game.isOver || this.hasMessage || ticks === 0) return;
    if (this.resumeTicks > 0) {
      this.waitToResume(Math.max(0, this.resumeTicks - ticks));
    } else {
      const hasTime = timeBudget(CATCH_UP_MS);
      for (this.owed += ticks * this.speed; this.owed >= 1 && !game.isOver; this.owed--) {
        if (!this.hasMessage && hasTime()) this.tick();
      }
    }
    this.draw();
  }

  pause(): void {
    this.isPaused = true;
    this.waitToResume(0);
    this.draw();
  }

  resume(): void {
    this.isPaused = false;
    this.waitToResume(this.game.state.phase === 'playing' ? RESUME_TICKS : 0);
    this.draw();
  }

  /** Goes back to an earlier state, and forgets what was pressed since. */
  rewindTo(state: GameState): void {
    this.game.restore(state);
    this.inputs.length = this.inputs.findLastIndex(({ tick }) => tick <= state.tick) + 1;
    this.resumeTicks = 0;
    this.mounted.sound.stop();
  }

  draw(): void {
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

  /** Runs and records one tick, without its hooks, sounds or pop-ups. */
  step(presses: readonly Input[]): readonly GameEvent[] {
    const { game } = this;
    if (!presses.every((press) => isStraightOn(press, game))) {
      this.inputs.push(...timed(game, presses));
    }
    return game.tick(presses);
  }

  private dismissMessage(): void {
    this.readLevel = this.game.state.level;
    this.draw();
  }

  private tick(): void {
    const { game, hooks } = this;
    hooks.beforeTick?.();
    const events = this.step(this.waiting.splice(0));
    this.mounted.follow(events, game);
    hooks.afterTick?.(events);
  }

  /** Sound stays paused until the wait is over. */
  private waitToResume(ticks: number): void {
    this.resumeTicks = ticks;
    this.mounted.sound.setPaused(this.isPaused || ticks > 0);
  }
}
