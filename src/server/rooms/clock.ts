/** How often to check whether a tick is due. Timers fire late, so this is well under a tick. */
const POLL_MS = 4;
/** After a longer stall the games lose the time instead of racing through it. */
const MAX_CATCH_UP_MS = 500;

/** Calls `tick` every `tickMs`, with the time at which it was due. Returns a way to stop it. */
export function startClock(tickMs: number, tick: (due: number) => void): () => void {
  let due = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    for (due = Math.max(due, now - MAX_CATCH_UP_MS); due <= now; due += tickMs) tick(due);
  }, POLL_MS);
  return () => clearInterval(timer);
}
