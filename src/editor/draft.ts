import { isEqual, omit } from 'lodash-es';
import type { Level } from '../engine/level';
import { isError, type Problem } from '../maze/problem';
import {
  type LevelReading,
  readLevel,
  readLevelObject,
  type ReadOptions,
} from '../reader/read-level';
import { myLevels } from '../page/storage/my-levels';
import { blankMap, type Rows } from './drawing';

export type DrawnLevel = Level & { readonly map: Rows };

/** One step of the history. */
interface Version {
  readonly level: DrawnLevel;
  /** Present while the map comes from typed or pasted text, which is then left as it is. */
  readonly typed?: { readonly text: string; readonly options: ReadOptions };
}

const MOST_UNDOS = 200;

/** A level being edited: its history, what the reader makes of it, and its place in storage. */
export class Draft {
  private past: Version[] = [];
  private future: Version[] = [];
  /** Changes in a row that name the same gesture are undone as one. */
  private gesture: unknown = null;
  private judged: { version: Version; reading: LevelReading } | null = null;
  onChange = (): void => undefined;

  private constructor(
    readonly id: string,
    private version: Version,
  ) {}

  /** A new draft. It isn't stored until its first change. */
  static from(level: DrawnLevel): Draft {
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    return new Draft(`draft-${id}`, { level: { ...level, version: 1 } });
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
  get reading(): LevelReading {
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
    const [width, height] = [map[0].length, map.length];
    const noUp = this.level.noUp?.filter(({ x, y }) => x < width && y < height);
    if (isEqual(map, this.level.map)) return;
    this.record({ level: { ...this.level, map, ...(noUp && { noUp }) } }, gesture);
  }

  /** A setting given as undefined goes back to the rule set's. */
  set(settings: Partial<Omit<Level, 'map'>>, gesture?: unknown): void {
    const level = JSON.parse(JSON.stringify({ ...this.level, ...settings })) as DrawnLevel;
    this.record({ ...this.version, level }, gesture);
  }

  /** Text in any dialect. A whole level brings its settings; a bare map keeps the draft's. */
  type(text: string, options: ReadOptions = {}): void {
    const { rows, settings = {} } = readLevel(text, options);
    const brought = Object.keys(omit(settings, 'version')).length > 0;
    const map = rows.length > 0 ? rows : this.level.map;
    const level = { ...(brought ? settings : this.level), version: 1 as const, map };
    this.record({ level, typed: { text, options } }, 'typing');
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
    if (!stored || isEqual(stored.level, this.level)) return;
    this.remember(null);
    this.version = stored;
    this.onChange();
  }

  discard(): void {
    myLevels.update((all) => omit(all, this.id));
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
    const { level, typed } = version;
    const text = typed && this.problems.some(isError) ? typed.text : undefined;
    const saved = { level: { ...level, map: [...level.map] }, savedAt: Date.now() };
    const fits = text !== undefined && text.length <= MOST_STORED_TEXT;
    myLevels.update((all) => ({ ...all, [this.id]: fits ? { ...saved, text } : saved }));
    this.onChange();
  }
}

/** A huge mistaken paste mustn't use up the storage that all drafts share. */
const MOST_STORED_TEXT = 100_000;

function storedVersion(id: string): Version | null {
  const saved = myLevels.get()[id];
  if (!saved) return null;
  const { rows, settings } = readLevelObject(saved.level);
  const level = {
    ...settings,
    version: 1 as const,
    map: rows.length > 0 ? rows : blankMap(21, 21),
  };
  const text = saved.text ?? (rows.length > 0 ? undefined : saved.level.map.join('\n'));
  return text === undefined ? { level } : { level, typed: { text, options: {} } };
}
