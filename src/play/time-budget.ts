/** How long a long job may run at a time. It leaves the rest of a frame for drawing and for keys. */
export const TURN_MS = 12;

/**
 * Gives a function that says whether any of so many milliseconds are left. A loop of ticks asks it,
 * because a tick takes microseconds on most mazes and many milliseconds on the heaviest.
 */
export function timeBudget(ms: number): () => boolean {
  const ends = performance.now() + ms;
  return () => performance.now() < ends;
}
