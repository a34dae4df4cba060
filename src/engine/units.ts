export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Steps from one cell's centre to the next: fine enough that everyday speeds are whole numbers. */
export const CELL = 9600;
export const HALF_CELL = CELL / 2;

export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Converts to steps a tick. The cap keeps anyone from entering two cells in a tick and skipping a meeting. */
export function toSpeed(cellsPerSecond: number): number {
  return Math.max(1, Math.min(HALF_CELL, Math.round((cellsPerSecond * CELL) / TICKS_PER_SECOND)));
}
