import { TICK_MS } from '../../engine/units';

/** Timers fire late, never early, so it looks several times a tick. */
const LOOK_MS = 4;
/** After a longer stall the games lose the time instead of racing through it. */
const MAX_CATCH_UP_MS = 500;

/** Calls `tick` 60 times a second with the time at which it was due. Returns a way to stop it. */
export function startMetronome(tick: (due: number) => void): () => void {
  let due = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    for (due = Math.max(due, now - MAX_CATCH_UP_MS); due <= now; due += TICK_MS) tick(due);
  }, LOOK_MS);
  return () => clearInterval(timer);
}
