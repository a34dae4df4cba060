// Long work is written in steps, so that a page can do it in turns and keep answering.

/** Yields the share of it that is done, from 0 to 1, after each step. */
export type Work<Result> = Generator<number, Result, void>;

/** Takes work through its steps: at once, or in turns. */
export type Runner = <Result>(work: Work<Result>) => Result | Promise<Result>;

export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (step.done !== true) step = work.next();
  return step.value;
}
