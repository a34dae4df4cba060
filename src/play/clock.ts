import { TICK_MS } from '../engine/units';

/** The clock catches up by this much at most. Past that, the game slows instead of jumping. */
const MAX_CATCH_UP_MS = 250;
/** A resting clock fires this seldom, and still counts every tick. */
const RESTING_MS = 200;
/** A gap this long means that the machine slept. */
const SLEEP_MS = 5000;

export interface ClockListener {
  /** Called each time the timer fires, with the ticks that real time calls for. That is usually 1, and may be 0. */
  advance(ticks: number): void;
  /** Called in place of `advance` when the machine has been asleep. */
  overslept(): void;
}

/** A game's only clock. It runs from the start. */
export class Clock {
  private last = performance.now();
  private lastDate = Date.now();
  /** Starting half a tick in keeps a punctual timer from wavering between 0 and 2 ticks. */
  private owed = TICK_MS / 2;
  private isResting = false;
  private timer = setInterval(() => this.fire(), TICK_MS);

  constructor(private readonly listener: ClockListener) {}

  /** While nothing moves, the timer needn't wake the page sixty times a second. */
  setResting(isResting: boolean): void {
    if (isResting === this.isResting) return;
    this.isResting = isResting;
    this.stop();
    this.timer = setInterval(() => this.fire(), isResting ? RESTING_MS : TICK_MS);
    // The ticks since a resting clock last fired belong to the rest, not to the game that goes on.
    if (!isResting) this.last += Math.floor((performance.now() - this.last) / TICK_MS) * TICK_MS;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private fire(): void {
    const [now, date] = [performance.now(), Date.now()];
    const elapsed = now - this.last;
    // On some systems `performance.now()` stands still during sleep, but the date moves on.
    const gap = Math.max(elapsed, date - this.lastDate);
    this.last = now;
    this.lastDate = date;
    if (gap >= SLEEP_MS) return this.listener.overslept();

    this.owed += Math.min(elapsed, MAX_CATCH_UP_MS);
    const ticks = Math.floor(this.owed / TICK_MS);
    this.owed -= ticks * TICK_MS;
    this.listener.advance(ticks);
  }
}
