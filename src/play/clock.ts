import { TICK_MS } from '../engine/units';

/** A late timer is made up for by this much at most; past that the game slows instead of jumping. */
const MAX_CATCH_UP_MS = 250;
/** A gap this long means that the machine slept. */
const SLEEP_MS = 5000;

export interface ClockListener {
  /** Called each time the timer fires, with the ticks that real time calls for. Often 1, maybe 0. */
  advance(ticks: number): void;
  /** Called in place of `advance` when the machine has been asleep. */
  overslept(): void;
}

/** Starts a game's only clock, and returns the function that stops it. */
export function startClock(listener: ClockListener): () => void {
  let last = performance.now();
  let lastDate = Date.now();
  // Starting half a tick in keeps a punctual timer from wavering between 0 and 2 ticks.
  let owed = TICK_MS / 2;

  const timer = setInterval(() => {
    const elapsed = performance.now() - last;
    // On some systems `performance.now()` stands still during sleep, but the date moves on.
    const gap = Math.max(elapsed, Date.now() - lastDate);
    last += elapsed;
    lastDate = Date.now();
    if (gap >= SLEEP_MS) return listener.overslept();

    owed += Math.min(elapsed, MAX_CATCH_UP_MS);
    const ticks = Math.floor(owed / TICK_MS);
    owed -= ticks * TICK_MS;
    listener.advance(ticks);
  }, TICK_MS);
  return () => clearInterval(timer);
}
