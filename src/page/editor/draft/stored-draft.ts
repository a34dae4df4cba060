import { clamp, isEqual } from 'lodash-es';
import { myLevels, newDraftId, type SavedDraft } from '../../storage/my-levels';
import { type DraftLevel, type DrawnLevel, fromSaved, toSaved } from './draft-level';
import { contentsOfSaved, type DraftPack } from './draft-pack';
import { History } from './history';

/** A step of the history knows which level was on show, so that an undo is always seen. */
interface State {
  readonly contents: DraftPack;
  readonly index: number;
}

/** Keeps a draft's contents, with one level on show. Every change is an undo step, and is stored at once. */
export class StoredDraft {
  /** What this tab last stored or read. It is null until the draft is changed or saved. */
  saved: SavedDraft | null = null;
  onChange = (): void => undefined;
  private readonly history = new History<State>();
  private state: State;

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

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Shows another level. This is not an undo step. */
  select(wanted: number): void {
    const index = clamp(wanted, 0, this.contents.levels.length - 1);
    if (index === this.index) return;
    this.history.endGesture();
    this.state = { ...this.state, index };
    this.onChange();
  }

  /** Makes the next change a step of its own. */
  endGesture(): void {
    this.history.endGesture();
  }

  /** Takes back a gesture that is still going on, and leaves no step behind. */
  abandon(gesture: unknown): void {
    this.show(this.history.abandon(gesture));
  }

  undo(): void {
    this.show(this.history.undo());
  }

  redo(): void {
    this.show(this.history.redo());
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
    const before = this.state;
    const unchanged = [...this.contents.levels];
    const contents = contentsOfSaved(stored, (saved) => {
      const version = fromSaved(saved);
      const at = unchanged.findIndex((known) => isEqual(toSaved(known), toSaved(version)));
      return at < 0 ? version : unchanged.splice(at, 1)[0];
    });
    const index = contents.levels.indexOf(this.version);
    this.state = {
      contents,
      index: index < 0 ? Math.min(this.index, contents.levels.length - 1) : index,
    };
    this.history.record(before, this.state);
    this.saved = stored;
    this.onChange();
    return true;
  }

  protected record(contents: DraftPack, index: number, gesture?: unknown): void {
    const state = { contents, index };
    this.history.record(this.state, state, gesture);
    this.show(state);
  }

  private show(state?: State): void {
    if (!state) return;
    this.state = state;
    this.save();
    this.onChange();
  }
}
