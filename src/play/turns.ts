import { timeBudget, TURN_MS } from './time-budget';

/** Whoever is waiting for the work. */
interface Watcher {
  /** Aborting it stops the work. */
  readonly signal: AbortSignal;
  /** Called after each turn that leaves work to do. */
  onProgress?(share: number): void;
}

export class Cancelled extends Error {}

/** Does the work in short turns, between which the page can draw and answer. Throws `Cancelled`. */
export async function inTurns<Result>(
  work: Generator<number, Result, void>,
  watcher: Watcher,
): Promise<Result> {
  while (!watcher.signal.aborted) {
    const hasTime = timeBudget(TURN_MS);
    let step = work.next();
    while (!step.done && hasTime()) step = work.next();
    if (step.done === true) return step.value;
    watcher.onProgress?.(step.value);
    await new Promise((resolve) => setTimeout(resolve));
  }
  throw new Cancelled();
}
