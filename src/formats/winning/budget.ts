/** The steps that judging one level's order of moves may take. docs/checker.md says what a step is. */
export const MOST_STEPS = 50_000;

class OutOfSteps extends Error {}

/** Keeps the work on a level within `MOST_STEPS`. */
export class Budget {
  private left = MOST_STEPS;

  /** Stops the work that `attempt` is running, once the steps are used up. */
  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new OutOfSteps();
  }

  /** Gives the result of some work, or undefined if it ran out of steps. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfSteps) return undefined;
      throw error;
    }
  }
}
