import { clamp, remove } from 'lodash-es';
import { botInputs } from '../../../bot/bot';
import { PACMAN_SEAT, type GameEvent, type Input, type TimedInput } from '../../../engine/events';
import { Game } from '../../../engine/game';
import type { Setup } from '../../../engine/setup';
import type { GameState } from '../../../engine/state';
import type { Direction } from '../../../maze/direction';
import { MAX_LEAD_TICKS, type PackedInput } from '../../../server/protocol/rooms';

/** The lead is how far `shown` runs ahead. It follows the slowest of this many recent pings. */
const PINGS_KEPT = 10;
/** The lead is this much longer than the pings ask for, so that a press is seldom late. */
const SAFETY_TICKS = 2;
/** Unless it is far out, the lead changes by one tick in this many, which is too gentle to see. */
const TICKS_PER_NUDGE = 8;
const FAR_OUT_TICKS = 20;
/** With no word from the server for this long, the game stands still instead of guessing on. */
const MAX_GUESS_TICKS = MAX_LEAD_TICKS + 15;

/** These events are reported as soon as they are predicted, since their sounds must not lag. */
const isToldEarly = ({ type }: GameEvent): boolean =>
  type === 'dot' || type === 'step' || type === 'teleport' || type === 'traps-fired';

/**
 * Two copies of an online game. `confirmed` runs the server's inputs. `shown` runs ahead of it by a
 * round trip, so that a press can be shown at once and still reach the server before its tick.
 */
export class Prediction {
  readonly confirmed: Game;
  readonly shown: Game;
  /** The player's seat, or null for a watcher. */
  seat: number | null = null;
  /** Whether the bot is the eater. It decides from the state alone, so its turns can be predicted. */
  botEats = false;
  /** The ticks of real time so far. A ping carries this number to the server and back. */
  clock = 0;

  /** The tick that `shown` should have reached. */
  private goal: number;
  private leads: number[] = [];
  /** Own presses that the server hasn't confirmed yet. */
  private pending: TimedInput[] = [];
  /** Anyone's inputs that the server has fixed a tick for, and not yet reached. */
  private coming: TimedInput[] = [];
  /** Whether the server has sent news since `shown` last started again from `confirmed`. */
  private isStale = false;
  /** The last tick whose events have been reported, so that replaying it doesn't repeat them. */
  private heardUpTo: number;

  constructor(setup: Setup, state: GameState) {
    this.confirmed = new Game(setup);
    this.shown = new Game(setup);
    this.confirmed.restore(state);
    this.shown.restore(state);
    this.goal = this.heardUpTo = state.tick;
  }

  /** Whether `shown` is waiting for the server's word. */
  get isWaiting(): boolean {
    const { tick } = this.shown.state;
    return tick < this.goal || tick >= this.confirmed.state.tick + MAX_GUESS_TICKS;
  }

  /** Applies a press to `shown`. Returns it for sending, or null if it would change nothing. */
  press(direction: Direction): TimedInput | null {
    const { seat, shown } = this;
    const { phase } = shown.state;
    if (seat === null || (phase !== 'ready' && phase !== 'playing')) return null;
    const waiting = [...this.coming, ...this.pending].findLast(
      (input) => input.seat === seat && input.tick > shown.state.tick,
    );
    if (direction === (waiting ? waiting.direction : courseOf(shown, seat))) return null;
    const tick = Math.max(this.goal + 1, shown.state.tick + 1, waiting?.tick ?? -Infinity);
    const input = { seat, direction, tick };
    this.pending.push(input);
    return input;
  }

  /** Records that a ping sent when `clock` was `sent` reached the server after its tick `tick`. */
  takePong(sent: number, tick: number): void {
    this.leads = [...this.leads.slice(1 - PINGS_KEPT), tick - sent];
  }

  takeState(state: GameState, coming: readonly PackedInput[]): void {
    this.coming = coming.map(unpacked);
    this.confirmed.restore(state);
    this.isStale = true;
  }

  /** Runs `confirmed` up to a tick. Returns its events, apart from those that `advance` reports. */
  takeFrame(upTo: number, inputs: readonly PackedInput[]): GameEvent[] {
    const { confirmed } = this;
    const events: GameEvent[] = [];
    for (const input of inputs.map(unpacked)) {
      if (input.seat === this.seat) this.confirm(input.direction);
      this.coming.push(input);
    }
    while (confirmed.state.tick < upTo && !confirmed.isOver) {
      const taken = remove(this.coming, ({ tick }) => tick === confirmed.state.tick + 1);
      events.push(...confirmed.tick(taken).filter((event) => !isToldEarly(event)));
    }
    // A press that the server refused is never confirmed.
    this.pending = this.pending.filter(({ tick }) => tick > upTo - MAX_GUESS_TICKS);
    this.isStale = true;
    return events;
  }

  /** Moves `shown` on with real time, and returns those of its new events that are told early. */
  advance(ticks: number): GameEvent[] {
    for (let tick = 0; tick < ticks; tick++) this.keepTime();
    const { shown, confirmed } = this;
    if (this.isStale) shown.restore(confirmed.state);
    this.isStale = false;

    const early: GameEvent[] = [];
    while (shown.state.tick < this.goal && !shown.isOver) {
      const before = shown.isMoving ? shown.snapshot() : null;
      const events = shown.tick(this.guessInputs());
      // Only the server may say that someone was caught: a death that is taken back looks broken.
      if (before && shown.state.phase !== 'playing') {
        shown.restore(before);
        break;
      }
      if (shown.state.tick > this.heardUpTo) early.push(...events.filter(isToldEarly));
      this.heardUpTo = Math.max(this.heardUpTo, shown.state.tick);
    }
    return early;
  }

  /** Stops waiting for a press. The server keeps presses in order, so any before it were refused. */
  private confirm(direction: Direction | null): void {
    this.pending.splice(0, this.pending.findIndex((press) => press.direction === direction) + 1);
  }

  private keepTime(): void {
    this.clock++;
    this.goal++;
    if (this.leads.length > 0) {
      const error = this.clock + Math.max(...this.leads) + SAFETY_TICKS - this.goal;
      if (Math.abs(error) > FAR_OUT_TICKS || !this.shown.isMoving) this.goal += error;
      else if (this.clock % TICKS_PER_NUDGE === 0) this.goal += Math.sign(error);
    }
    const known = this.confirmed.state.tick;
    this.goal = clamp(this.goal, known, known + MAX_GUESS_TICKS);
  }

  /** The likely inputs of the next tick. An overdue press is put on the first unconfirmed tick. */
  private guessInputs(): Input[] {
    const next = this.shown.state.tick + 1;
    const first = this.confirmed.state.tick + 1;
    const own = this.pending.filter(({ tick }) => Math.max(tick, first) === next);
    const fixed = this.coming.filter(({ tick }) => tick === next);
    return [...fixed, ...own, ...(this.botEats ? botInputs(this.shown) : [])];
  }
}

function unpacked([tick, seat, direction]: PackedInput): TimedInput {
  return { tick, seat, direction };
}

/** The direction that a seat needn't press again. A ghost that the computer steers has none. */
function courseOf({ state: { pacman }, ghosts }: Game, seat: number): Direction | null {
  if (seat === PACMAN_SEAT) return pacman.wanted ?? pacman.facing;
  const { isSteered, state } = ghosts[seat - 1];
  return isSteered ? state.wanted : null;
}
