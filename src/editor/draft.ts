import { isEqual, omit, partition } from 'lodash-es';
import type { Level } from '../engine/level';
import type { Point } from '../maze/point';
import { isError, type Problem } from '../maze/problem';
import { tidyRows } from '../maze/rows';
import { type LevelReading, readLevelObject } from '../formats/level';
import { type ImportedLevel, readLevel, type ReadOptions } from '../import/read-level';
import { myLevels, type SavedDraft } from '../storage/my-levels';
import { blankMap, type Rows } from './drawing';

export type DrawnLevel = Level & { readonly map: Rows };

/** One step of the history. */
interface Version {
  readonly level: DrawnLevel;
  /** The `noUp` cells that the map has shrunk away from. They return if it grows again. */
  readonly cutOff?: readonly Point[];
  /** Present while the map comes from typed or pasted text, which is then left as it is. */
  readonly typed?: { readonly text: string; readonly options: ReadOptions };
}

const MOST_UNDOS = 200;
/** A huge mistaken paste mustn't use up the storage that all drafts share. */
const MOST_STORED_TEXT = 200_000;
const NO_MAP_YET = blankMap(21, 21);

/** A level being edited: its history, what the reader makes of it, and its place in storage. */
export class Draft {
  private past: Version[] = [];
  private future: Version[] = [];
  /** Changes in a row that name the same gesture are undone as one. */
  private gesture: unknown = null;
  private judged: { version: Version; reading: ImportedLevel } | null = null;
  onChange = (): void => undefined;

  private constructor(
    readonly id: string,
    private version: Version,
  ) {}

  /** A new draft of any level, even one with mistakes. It isn't stored until its first change. */
  static from(
    level: Level,
    id = `draft-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`,
  ): Draft {
    const { rows } = tidyRows(level.map);
    return new Draft(id, {
      level: { ...level, version: 1, map: rows.length > 0 ? rows : NO_MAP_YET },
    });
  }

  /** A new draft, stored at once, whose history starts with the text. */
  static fromText(text: string, name: string): Draft {
    const draft = Draft.from({ name, map: NO_MAP_YET });
    draft.type(text);
    draft.past = [];
    return draft;
  }

  static discard(id: string): void {
    myLevels.update((all) => omit(all, id));
  }

  static open(id: string): Draft | null {
    const version = storedVersion(id);
    return version && new Draft(id, version);
  }

  get level(): DrawnLevel {
    return this.version.level;
  }

  get typed(): Version['typed'] {
    return this.version.typed;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Typed text is judged as typed, so that a short row or a stray symbol gets named. */
  get reading(): ImportedLevel {
    const { version } = this;
    if (this.judged?.version !== version) {
      const drawn = readLevelObject(version.level);
      const typed = version.typed && readLevel(version.typed.text, version.typed.options);
      const reading = typed ? { ...typed, level: typed.level && drawn.level } : drawn;
      this.judged = { version, reading };
    }
    return this.judged.reading;
  }

  get problems(): Problem[] {
    return this.reading.problems;
  }

  draw(map: Rows, gesture?: unknown): void {
    if (!isEqual(map, this.level.map)) this.record(withMap(this.version, map), gesture);
  }

  /** A setting given as undefined goes back to the rule set's. */
  set(settings: Partial<Omit<Level, 'map'>>, gesture?: unknown): void {
    const level = JSON.parse(JSON.stringify({ ...this.level, ...settings })) as DrawnLevel;
    // Text that holds the old settings would bring them back at the next key.
    const isOutdated = this.typed && this.reading.level && bringsSettings(this.reading);
    this.record({ ...this.version, level, typed: isOutdated ? undefined : this.typed }, gesture);
  }

  /** Text in any dialect. A whole level brings its settings; a bare map keeps the draft's. */
  type(text: string, options: ReadOptions = {}, gesture?: unknown): void {
    const reading = readLevel(text, options);
    const { name, map } = this.level;
    const base: Version = bringsSettings(reading)
      ? { level: { version: 1, ...(name && { name }), ...reading.settings, map } }
      : this.version;
    const version = withMap(base, reading.rows.length > 0 ? reading.rows : map);
    this.record({ ...version, typed: { text, options } }, gesture);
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

  /** Takes over what another tab saved, as a step that can be undone. */
  catchUp(): void {
    const stored = storedVersion(this.id);
    const isSame =
      isEqual(stored?.level, this.level) && stored?.typed?.text === this.unfinished?.text;
    if (!stored || isSame) return;
    this.remember(null);
    this.version = stored;
    this.onChange();
  }

  /** Typed text that the map doesn't stand for, because it has a mistake. */
  private get unfinished(): Version['typed'] {
    const { typed } = this;
    return typed && typed.text.length <= MOST_STORED_TEXT && this.problems.some(isError)
      ? typed
      : undefined;
  }

  private record(version: Version, gesture: unknown = null): void {
    this.remember(gesture);
    this.show(version);
  }

  private remember(gesture: unknown): void {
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
    const level = { ...version.level, map: [...version.level.map] };
    const saved = { level, ...this.unfinished, savedAt: Date.now() } as SavedDraft;
    myLevels.update((all) => ({ ...all, [this.id]: saved }));
    this.onChange();
  }
}

/** Reads a stored draft in order to play it. While its text has a mistake, there is no level. */
export function readDraft(id: string): LevelReading {
  return Draft.open(id)?.reading ?? readLevelObject(undefined);
}

function bringsSettings({ settings }: ImportedLevel): boolean {
  return Object.keys(omit(settings, 'version')).length > 0;
}

function withMap({ level, cutOff = [] }: Version, map: Rows): Version {
  if (!level.noUp) return { level: { ...level, map } };
  const isOnMap = ({ x, y }: Point): boolean => x < map[0].length && y < map.length;
  const [noUp, off] = partition([...level.noUp, ...cutOff], isOnMap);
  return { level: { ...level, map, noUp }, cutOff: off };
}

function storedVersion(id: string): Version | null {
  const saved = myLevels.get()[id];
  if (!saved) return null;
  const { rows, settings } = readLevelObject(saved.level);
  const level = {
    ...settings,
    version: 1 as const,
    map: rows.length > 0 ? rows : NO_MAP_YET,
  };
  const text = saved.text ?? (rows.length > 0 ? undefined : saved.level.map.join('\n'));
  const options = (saved.options ?? {}) as ReadOptions;
  return text === undefined ? { level } : { level, typed: { text, options } };
}
