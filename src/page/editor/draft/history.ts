const MOST_UNDOS = 200;

/** A change, as the states on either side of it. */
interface Step<State> {
  readonly before: State;
  after: State;
}

/** Undo and redo. Changes in a row that name the same gesture are one step. */
export class History<State> {
  private past: Step<State>[] = [];
  private future: Step<State>[] = [];
  private gesture: unknown = null;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(before: State, after: State, gesture: unknown = null): void {
    if (gesture !== null && gesture === this.gesture) this.past[this.past.length - 1].after = after;
    else this.past = [...this.past.slice(1 - MOST_UNDOS), { before, after }];
    this.gesture = gesture;
    this.future = [];
  }

  /** Makes the next change a step of its own. */
  endGesture(): void {
    this.gesture = null;
  }

  /** Takes back a gesture that is still going on, and leaves no step behind. */
  abandon(gesture: unknown): State | undefined {
    return gesture === this.gesture ? this.travel(this.past, [])?.before : undefined;
  }

  undo(): State | undefined {
    return this.travel(this.past, this.future)?.before;
  }

  redo(): State | undefined {
    return this.travel(this.future, this.past)?.after;
  }

  private travel(from: Step<State>[], to: Step<State>[]): Step<State> | undefined {
    const step = from.pop();
    if (step) to.push(step);
    this.gesture = null;
    return step;
  }
}
