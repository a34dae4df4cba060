import {
  type GenericSchema,
  integer,
  maxValue,
  minValue,
  number,
  object,
  parse,
  pipe,
  unknown,
} from 'valibot';
import { failedSaves } from './failed-saves';
import { mergeUnsaved } from './merge';
import { storageKey, type StoredName } from './storage-key';

const SPARE = '.spare';
const MOST_SPARE_KEYS = 15;

export interface StoredFormat<T> {
  /** The key is the site's storage name followed by this, as in `gridchomp.scores`. */
  readonly name: StoredName;
  /** Ends the key of an entry of `StoredEntries`. An entry that is set to its fallback frees its key. */
  readonly id?: string;
  /** Checks the data of the current version. */
  readonly schema: GenericSchema<unknown, T>;
  /** The value while nothing is stored. */
  readonly fallback: T;
  /**
   * To raise the version, add a function that turns the last version's data into the new one's.
   * The first turns version 1 into 2, and so on. It may throw on data that it can't read.
   */
  readonly migrations?: readonly ((data: unknown) => unknown)[];
}

/** Data with the version of its format, as storage and backups hold it. */
export interface Versioned {
  readonly version: number;
  readonly data: unknown;
}

/** Blocked storage has no keys. */
export function keysStartingWith(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Calls back when another tab changes a key that starts with the prefix, or clears them all. */
export function watchStorage(prefix: string, onChange: () => void, signal?: AbortSignal): void {
  const check = ({ key }: StorageEvent): unknown =>
    (key === null || key.startsWith(prefix)) && onChange();
  window.addEventListener('storage', check, { signal });
}

/**
 * One versioned value in `localStorage`, kept as `{version, data}` and shared by all tabs.
 *
 * Text that can't be read (damaged, or from a newer release) is never overwritten: saving moves
 * to a spare key beside it. With storage blocked or full, a change lasts as long as the page,
 * and `failedSaves` lists the value until it has been written.
 */
export class Stored<T> {
  /** A value that couldn't be written, and the stored value that it was made from. */
  private unsaved: { base: T; value: T } | null = null;
  /** The last text that was read or written, and its value. Checking 200 levels takes over a frame. */
  private known: { text: string; value: T } | null = null;

  constructor(private readonly format: StoredFormat<T>) {}

  get name(): StoredName {
    return this.format.name;
  }

  get version(): number {
    return (this.format.migrations?.length ?? 0) + 1;
  }

  /** False when the last change couldn't be written. */
  get isSaved(): boolean {
    return this.unsaved === null;
  }

  /** Reads afresh each time, since another tab may have written. */
  get(): T {
    return this.withUnsaved(this.read().value);
  }

  update(change: (value: T) => T): void {
    const { key, value: base } = this.read();
    const value = change(this.withUnsaved(base));
    this.setUnsaved(key !== null && this.write(key, value) ? null : { base, value });
  }

  /** Stores a value and returns a function that undoes that. If it can't, nothing changes and it returns null. */
  tryToSave(value: T): (() => void) | null {
    const { key } = this.read();
    if (key === null) return null;
    const [text, unsaved] = [localStorage.getItem(key), this.unsaved];
    if (!this.write(key, value)) return null;
    this.setUnsaved(null);
    return () => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.setUnsaved(unsaved);
    };
  }

  /** Checks data of any version so far, and brings it to the current one. It throws if it can't. */
  upgrade(versioned: Versioned): T {
    const { schema, migrations = [] } = this.format;
    const known = pipe(number(), integer(), minValue(1), maxValue(this.version));
    const { version, data } = parse(object({ version: known, data: unknown() }), versioned);
    return parse(
      schema,
      migrations.slice(version - 1).reduce((old, migrate) => migrate(old), data),
    );
  }

  /** Has another try at writing the changes that are unsaved. */
  saveAgain(): void {
    this.update((value) => value);
  }

  /**
   * Takes in what a tab that still runs an older release has saved: it can't read this version, so
   * it used the next spare key. That key is cleared only once the merged value is stored.
   */
  takeSpare(merge: (value: T, spare: T) => T): void {
    const { key } = this.read();
    if (key === null) return;
    try {
      const text = localStorage.getItem(key + SPARE);
      if (text === null) return;
      const spare = this.migrated(text);
      this.update((value) => merge(value, spare));
      if (this.isSaved) localStorage.removeItem(key + SPARE);
    } catch {
      // Text that can't be read stays where it is.
    }
  }

  /** Calls back when another tab changes the value. */
  watch(onChange: () => void, signal?: AbortSignal): void {
    watchStorage(this.key, onChange, signal);
  }

  private get key(): string {
    const { name, id } = this.format;
    return storageKey(id === undefined ? name : `${name}.${id}`);
  }

  private setUnsaved(unsaved: typeof this.unsaved): void {
    this.unsaved = unsaved;
    failedSaves.report(this, !this.isSaved);
  }

  private withUnsaved(stored: T): T {
    const { unsaved } = this;
    return unsaved ? mergeUnsaved(unsaved.base, unsaved.value, stored) : stored;
  }

  /** The first key that is free or readable, and its value. The key is null if there is none. */
  private read(): { key: string | null; value: T } {
    const { fallback } = this.format;
    for (let spares = 0; spares <= MOST_SPARE_KEYS; spares++) {
      const key = this.key + SPARE.repeat(spares);
      try {
        const text = localStorage.getItem(key);
        if (text === null) return { key, value: fallback };
        if (text !== this.known?.text) this.known = { text, value: this.migrated(text) };
        return { key, value: this.known.value };
      } catch {
        // The text can't be read, or storage is blocked, in which case every key fails.
      }
    }
    return { key: null, value: fallback };
  }

  private migrated(text: string): T {
    return this.upgrade(JSON.parse(text));
  }

  private write(key: string, data: T): boolean {
    const { id, fallback } = this.format;
    try {
      const text = JSON.stringify({ version: this.version, data });
      if (id !== undefined && data === fallback) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      this.known = { text, value: data };
      return true;
    } catch {
      return false;
    }
  }
}
