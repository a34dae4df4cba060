import { clamp, isEqual, omit } from 'lodash-es';
import { type LevelReading, readLevelObject } from '../../../formats/level';
import { mapSource } from '../../../formats/level-export';
import { isOwnText, readOwnText } from '../../../formats/own-text';
import { asPackReading, type PackReading } from '../../../formats/pack';
import { MAX_NAME_LENGTH } from '../../../formats/settings';
import type { ImportedLevel, ReadOptions } from '../../../import/read-level';
import type { Point } from '../../../maze/point';
import { problem } from '../../../maze/problem';
import { myLevels, newDraftId, type SavedDraft } from '../../storage/my-levels';
import {
  type DraftPack,
  contentsOfSaved,
  packContents,
  packIn,
  type PackSettings,
  pastLimits,
  readContents,
  withLevels,
} from './draft-pack';
import type { Rows } from '../map/drawing';
import { withEdits } from './form-edits';
import { History } from './history';
import {
  type DrawnLevel,
  fromSaved,
  hasBrokenText,
  readSource,
  readVersion,
  type Settings,
  toSaved,
  type DraftLevel,
  withMap,
  withSettings,
  withSource,
} from './draft-level';

/** A step of the history knows which level was on show, so that an undo is always seen. */
interface State {
  readonly contents: DraftPack;
  readonly index: number;
}

/**
 * A level or a pack being edited, with one level on show. The text, the picture and the forms are
 * all views of it, and every change to it is a step of its history and is stored at once.
 */
export class Draft {
  /** What this tab last stored or read. Null until the first change. */
  saved: SavedDraft | null = null;
  onChange = (): void => undefined;
  /** Called in place of a change to the picture that would lose the text. See `hasBrokenText`. */
  onTextInTheWay = (): void => undefined;
  /** Called in place of a change that would take a pack past its limits. */
  onRefusal: (reason: string) => void = () => undefined;
  /** Called in place of taking a pack's text into another pack. The answer is `replacePack` or `addPack`. */
  onPackTyped: (typed: DraftPack) => void = () => undefined;
  private readonly history = new History<State>();
  private state: State;

  /** It isn't stored until it is changed or saved. */
  constructor(
    contents: DraftPack,
    readonly id = newDraftId(),
  ) {
    this.state = { contents, index: 0 };
  }

  static open(id: string): Draft | null {
    const saved = myLevels.get()[id];
    return saved ? Object.assign(new Draft(contentsOfSaved(saved), id), { saved }) : null;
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

  /** Whether the text has a mistake that the picture and the form can't show. */
  get hasBrokenText(): boolean {
    return hasBrokenText(this.version);
  }

  /** What was typed, or else the map as an array. */
  get text(): string {
    const { source, level } = this.version;
    return source && (!source.options || this.hasBrokenText) ? source.text : mapSource(level.map);
  }

  /** How an imported map was read, until it is changed in any other way. */
  get imported(): { reading: ImportedLevel; options: ReadOptions } | null {
    const { source } = this.version;
    if (!source || !(source.options || readSource(source).legend)) return null;
    return { reading: readSource(source), options: source.options ?? {} };
  }

  get reading(): LevelReading {
    const { source, level } = this.version;
    const reading = readVersion(this.version);
    const typed = this.contents.pack && source && readSource(source).settings?.rules;
    if (!typed || typed === level.rules) return reading;
    const message = `The pack's rule set applies to every level, so "${typed}" in the text is ignored.`;
    return {
      ...reading,
      problems: [...reading.problems, problem('warning', 'ignored-rules', message)],
    };
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /** Changes the map. `shift` is how far the old drawing has moved in the new one. */
  draw(map: Rows, gesture?: unknown, shift?: Point): void {
    if (isEqual(map, this.level.map)) return;
    if (this.hasBrokenText) this.onTextInTheWay();
    else this.change(withMap(this.version, map, shift), gesture);
  }

  /** A setting given as undefined goes back to the rule set's. */
  set(settings: Settings, gesture?: unknown): void {
    const version = withSettings(this.version, settings);
    if (version !== this.version) this.change(version, gesture);
  }

  /** Takes the text of the pane. Only an import that is still being mended goes on being guessed at. */
  type(text: string, gesture?: unknown): void {
    const options =
      this.hasBrokenText && !isOwnText(text) ? this.version.source?.options : undefined;
    const version = withSource(this.version, text, options);
    const typed = !options && hasBrokenText(version) ? packIn(text) : null;
    if (typed && this.contents.pack) this.onPackTyped(typed);
    else if (!typed || !this.replacePack(typed)) this.change(version, gesture);
  }

  /** Puts a typed pack in place of all that the draft holds. False if it is past the limits. */
  replacePack({ pack, levels }: DraftPack): boolean {
    // What was set in the form while the pack's text was being mended stays, on its first maze.
    const edited = (this.isMendingPack && this.version.source?.edited) || [];
    const first = withSettings(levels[0], withEdits(levels[0].level, this.level, edited));
    const settings = edited.includes('rules') ? { ...pack, rules: this.level.rules } : { ...pack };
    const index = Math.min(this.index, levels.length - 1);
    return this.grow(packContents(settings, levels.with(0, first)), index);
  }

  /** Adds a typed pack's mazes at the end. The maze whose pane it was typed in stays. */
  addPack({ levels: added }: DraftPack): void {
    const { contents, index, version } = this;
    const kept = contents.levels.with(
      index,
      this.isMendingPack ? omit(version, 'source') : version,
    );
    this.grow(withLevels(contents, [...kept, ...added]), kept.length);
  }

  /** Reads an imported map again, with another legend or width. */
  reimport(options: ReadOptions): void {
    const { source } = this.version;
    if (source) this.fill(source.text, options);
  }

  /** Gives the level on show the map in a text. With `options` the text is someone else's format. */
  fill(text: string, options?: ReadOptions): void {
    this.change(withSource(this.version, text, options));
  }

  /** Gives up the text, for the picture and the form as they stand. */
  dropText(): void {
    this.change(omit(this.version, 'source'));
  }

  /** Shows another level, which is no change. */
  select(wanted: number): void {
    const index = clamp(wanted, 0, this.contents.levels.length - 1);
    if (index === this.index) return;
    this.history.endGesture();
    this.state = { ...this.state, index };
    this.onChange();
  }

  /** Adds levels, at the end unless told otherwise, and shows the first. False if they don't fit. */
  add(added: readonly DraftLevel[], index = this.contents.levels.length): boolean {
    const { contents } = this;
    return this.grow(withLevels(contents, contents.levels.toSpliced(index, 0, ...added)), index);
  }

  duplicate(): void {
    const { name } = this.level;
    const copy = { name: name && `${name} copy`.slice(0, MAX_NAME_LENGTH) };
    this.add([withSettings(this.version, copy)], this.index + 1);
  }

  /** Moves the level on show to another place. */
  move(to: number): void {
    const { contents, index, version } = this;
    if (to === index || !contents.levels[to]) return;
    this.record(
      withLevels(contents, contents.levels.toSpliced(index, 1).toSpliced(to, 0, version)),
      to,
    );
  }

  /** Removes the level on show, unless it is the only one. */
  remove(): void {
    const levels = this.contents.levels.toSpliced(this.index, 1);
    if (levels.length === 0) return;
    this.record(withLevels(this.contents, levels), Math.min(this.index, levels.length - 1));
  }

  setPack(settings: PackSettings, gesture?: unknown): void {
    const { pack, levels } = this.contents;
    const contents = packContents({ ...pack, ...settings }, levels);
    if (!isEqual(contents.pack, pack)) this.record(contents, this.index, gesture);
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

  /** Takes over what another tab saved, as a step that can be undone. False if it was deleted there. */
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

  private get isMendingPack(): boolean {
    return this.hasBrokenText && 'pack' in readOwnText(this.text);
  }

  private grow(contents: DraftPack, index: number): boolean {
    const excess = pastLimits(contents);
    if (excess) this.onRefusal(excess);
    else this.record(contents, index);
    return !excess;
  }

  private change(version: DraftLevel, gesture?: unknown): void {
    const { contents, index } = this;
    this.record(withLevels(contents, contents.levels.with(index, version)), index, gesture);
  }

  private record(contents: DraftPack, index: number, gesture?: unknown): void {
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

/** Reads a stored draft in order to play it. */
export function readDraft(id: string): Pick<PackReading, 'pack' | 'problems'> {
  const draft = Draft.open(id);
  return draft ? readContents(draft.contents) : asPackReading(readLevelObject(undefined));
}
