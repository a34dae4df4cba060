import { isEqual, omit, union } from 'lodash-es';
import type { Level } from '../engine/level';
import { type LevelReading, readLevelObject } from '../formats/level';
import { mapSource } from '../formats/level-export';
import { isOwnText } from '../formats/own-text';
import { asPackReading, type PackReading } from '../formats/pack';
import type { ImportedLevel, ReadOptions } from '../import/read-level';
import type { Point } from '../maze/point';
import { tidyRows } from '../maze/rows';
import { myLevels, newDraftId, type SavedDraft } from '../storage/my-levels';
import type { Rows } from './drawing';
import {
  bringsSettings,
  type DrawnLevel,
  drawnLevel,
  fromSaved,
  hasBrokenText,
  readDrawn,
  readSource,
  type Settings,
  toSaved,
  type Version,
  withMap,
  withSource,
} from './version';

const MOST_UNDOS = 200;

/**
 * A level being edited. The text, the picture and the form are all views of it, and every change
 * to it is a step of its history and is stored at once.
 */
export class Draft {
  /** What this tab last stored or read. Null until the first change. */
  saved: SavedDraft | null = null;
  onChange = (): void => undefined;
  /** Called in place of a change to the picture that would lose the text. See `hasBrokenText`. */
  onTextInTheWay = (): void => undefined;
  private past: Version[] = [];
  private future: Version[] = [];
  /** Changes in a row that name the same gesture are undone as one. */
  private gesture: unknown = null;

  private constructor(
    readonly id: string,
    private version: Version,
  ) {}

  /** A new draft of any level, even one with mistakes. It isn't stored until it is changed or saved. */
  static from(level: Level, id = newDraftId()): Draft {
    return new Draft(id, { level: drawnLevel(level, tidyRows(level.map).rows) });
  }

  /** A new draft, stored at once. With `options` the text is someone else's format. */
  static fromText(text: string, name: string, options?: ReadOptions): Draft {
    const version = withSource({ level: drawnLevel({ name }, []) }, text, options);
    const needsText = options || hasBrokenText(version);
    return new Draft(newDraftId(), needsText ? version : omit(version, 'source')).save();
  }

  static open(id: string): Draft | null {
    const saved = myLevels.get()[id];
    return saved ? Object.assign(new Draft(id, fromSaved(saved)), { saved }) : null;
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
    return source?.options ? { reading: readSource(source), options: source.options } : null;
  }

  get reading(): LevelReading {
    const { source, level } = this.version;
    return source && this.hasBrokenText ? readSource(source) : readDrawn(level);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes the map. `shift` is how far the old drawing has moved in the new one. */
  draw(map: Rows, gesture?: unknown, shift?: Point): void {
    if (isEqual(map, this.level.map)) return;
    if (this.hasBrokenText) this.onTextInTheWay();
    else this.record(withMap(this.version, map, shift), gesture);
  }

  /** A setting given as undefined goes back to the rule set's. */
  set(settings: Settings, gesture?: unknown): void {
    const level = drawnLevel({ ...this.level, ...settings }, this.level.map);
    if (isEqual(level, this.level)) return;
    let { source } = this.version;
    if (source && this.hasBrokenText) {
      source = { ...source, edited: union(source.edited, Object.keys(settings)) };
    } else if (source && bringsSettings(source)) {
      // The text would go on showing the old settings, so it gives way to the map's array.
      source = undefined;
    }
    this.record({ ...this.version, level, source }, gesture);
  }

  /** Takes the text of the pane. Only an import that is still being mended goes on being guessed at. */
  type(text: string, gesture?: unknown): void {
    const options = this.hasBrokenText && !isOwnText(text) ? this.imported?.options : undefined;
    this.record(withSource(this.version, text, options), gesture);
  }

  /** Reads an imported map again, with another legend or width. */
  reimport(options: ReadOptions): void {
    const { source } = this.version;
    if (source) this.record(withSource(this.version, source.text, options));
  }

  /** Gives up the text, for the picture and the form as they stand. */
  dropText(): void {
    this.record(omit(this.version, 'source'));
  }

  /** Makes the next change a step of its own. */
  endGesture(): void {
    this.gesture = null;
  }

  /** Takes back a gesture that is still going on, and leaves no step behind. */
  abandon(gesture: unknown): void {
    if (gesture === this.gesture) this.travel(this.past, []);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  save(): this {
    const saved = (this.saved = toSaved(this.version));
    myLevels.update((all) => ({ ...all, [this.id]: saved }));
    return this;
  }

  /** Takes over what another tab saved, as a step that can be undone. False if it was deleted there. */
  catchUp(): boolean {
    const stored = myLevels.get()[this.id];
    if (!stored) return this.saved === null;
    const asText = (saved: SavedDraft | null): unknown => JSON.parse(JSON.stringify(saved));
    if (isEqual(asText(stored), asText(this.saved))) return true;
    this.addStep(null);
    this.saved = stored;
    this.version = fromSaved(stored);
    this.onChange();
    return true;
  }

  private record(version: Version, gesture: unknown = null): void {
    this.addStep(gesture);
    this.show(version);
  }

  private addStep(gesture: unknown): void {
    if (gesture === null || gesture !== this.gesture) {
      this.past = [...this.past.slice(1 - MOST_UNDOS), this.version];
    }
    this.gesture = gesture;
    this.future = [];
  }

  private travel(from: Version[], to: Version[]): void {
    const version = from.pop();
    if (!version) return;
    to.push(this.version);
    this.gesture = null;
    this.show(version);
  }

  private show(version: Version): void {
    this.version = version;
    this.save();
    this.onChange();
  }
}

/** Reads a stored draft in order to play it. While its text has a mistake, there is no pack. */
export function readDraft(id: string): Pick<PackReading, 'pack' | 'problems'> {
  return asPackReading(Draft.open(id)?.reading ?? readLevelObject(undefined));
}
