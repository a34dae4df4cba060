// Long work is written in steps, so that a page can do it in turns and keep answering.

/** Work that yields after each step, saying what share of it is done, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

/** A function that runs all the steps of some work, either at once or in turns. */
export type Runner = <Result>(work: Work<Result>) => Result | Promise<Result>;

export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (step.done !== true) step = work.next();
  return step.value;
}
