import { clamp, isEqual } from 'lodash-es';
import { myLevels, newDraftId, type SavedDraft } from '../../storage/my-levels';
import { type DraftLevel, type DrawnLevel, playedLevel } from './draft-level';
import { fromSaved, toSaved } from './saved-level';
import { contentsOfSaved, type DraftPack } from './draft-pack';

const MOST_UNDOS = 200;

/** A step of the history knows which level was on show, so that an undo is always seen. */
interface State {
  readonly contents: DraftPack;
  readonly index: number;
}

/** A change, as the states on either side of it. */
interface Step {
  readonly before: State;
  after: State;
}

/** Keeps a draft's contents, with one level on show. Every change is an undo step, and is stored at once. */
export class StoredDraft {
  /** What this tab last stored or read. It is null until the draft is changed or saved. */
  saved: SavedDraft | null = null;
  onChange = (): void => undefined;
  private state: State;
  private past: Step[] = [];
  private future: Step[] = [];
  /** Changes in a row that name the same gesture are one step. */
  private gesture: unknown = null;

  constructor(
    contents: DraftPack,
    readonly id = newDraftId(),
  ) {
    this.state = { contents, index: 0 };
  }

  get contents(): DraftPack {
    return this.state.contents;
  }

  /** The place of the level on show, from 0. */
  get index(): number {
    return this.state.index;
  }

  get version(): DraftLevel {
    return this.contents.levels[this.index];
  }

  get level(): DrawnLevel {
    return this.version.level;
  }

  /** The level on show with all that it inherits from the pack. */
  get played(): DrawnLevel {
    return playedLevel(this.version);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Shows another level. This is not an undo step. */
  select(wanted: number): void {
    const index = clamp(wanted, 0, this.contents.levels.length - 1);
    if (index === this.index) return;
    this.endGesture();
    this.state = { ...this.state, index };
    this.onChange();
  }

  /** Makes the next change a step of its own. */
  endGesture(): void {
    this.gesture = null;
  }

  /** Takes back a gesture that is still going on, and leaves no step behind. */
  abandon(gesture: unknown): void {
    if (gesture === this.gesture) this.travel(this.past, [], 'before');
  }

  undo(): void {
    this.travel(this.past, this.future, 'before');
  }

  redo(): void {
    this.travel(this.future, this.past, 'after');
  }

  save(): this {
    const { pack, levels } = this.contents;
    const saved = (this.saved = { pack, levels: levels.map(toSaved), savedAt: Date.now() });
    myLevels.update((all) => ({ ...all, [this.id]: saved }));
    return this;
  }

  /** Takes over what another tab saved, as a step that can be undone. Returns false if it was deleted there. */
  catchUp(): boolean {
    const stored = myLevels.get()[this.id];
    if (!stored) return this.saved === null;
    const asText = (saved: SavedDraft | null): unknown => JSON.parse(JSON.stringify(saved));
    if (isEqual(asText(stored), asText(this.saved))) return true;
    // The levels that didn't change are kept, with their proofs, and the one on show is followed if it moved.
    const unchanged = [...this.contents.levels];
    const contents = contentsOfSaved(stored, (saved, inherited) => {
      const version = fromSaved(saved, inherited);
      const at = unchanged.findIndex((known) => isEqual(toSaved(known), toSaved(version)));
      return at < 0 ? version : unchanged.splice(at, 1)[0];
    });
    const shown = toSaved(this.version);
    const found = [
      contents.levels.indexOf(this.version),
      // A change to the pack's legend, cast or look makes a new version of every level.
      ...[this.index, ...contents.levels.keys()].filter(
        (at) => contents.levels[at] && isEqual(toSaved(contents.levels[at]), shown),
      ),
    ].find((at) => at >= 0);
    const index = found ?? Math.min(this.index, contents.levels.length - 1);
    this.addStep({ contents, index });
    this.saved = stored;
    this.onChange();
    return true;
  }

  protected record(contents: DraftPack, index: number, gesture?: unknown): void {
    this.addStep({ contents, index }, gesture);
    this.save().onChange();
  }

  private addStep(after: State, gesture: unknown = null): void {
    if (gesture !== null && gesture === this.gesture) this.past[this.past.length - 1].after = after;
    else this.past = [...this.past.slice(1 - MOST_UNDOS), { before: this.state, after }];
    this.gesture = gesture;
    this.future = [];
    this.state = after;
  }

  /** Moves the last step of one list to the other, and shows one side of that step. */
  private travel(from: Step[], to: Step[], side: keyof Step): void {
    const step = from.pop();
    this.endGesture();
    if (!step) return;
    to.push(step);
    this.state = step[side];
    this.save().onChange();
  }
}
