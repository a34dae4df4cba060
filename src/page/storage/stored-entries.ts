import { storageKey } from './storage-key';
import { keysStartingWith, Stored, type StoredFormat, watchStorage } from './stored';

/**
 * Values of one kind, each under a key of its own, as in `gridchomp.unfinished.ID`. Tabs that write
 * different entries at the same instant can't undo each other's writes. An id holds no dot.
 */
export class StoredEntries<T> {
  /** An entry that couldn't be written lives only here. */
  private readonly entries = new Map<string, Stored<T | null>>();

  constructor(private readonly format: Omit<StoredFormat<T>, 'id' | 'fallback'>) {}

  /** Reads afresh each time, and leaves out any entry that can't be read. */
  all(): T[] {
    const ids = new Set([...this.entries.keys(), ...this.storedIds()]);
    return [...ids].flatMap((id) => this.get(id) ?? []);
  }

  set(id: string, value: T): void {
    this.entry(id).update(() => value);
  }

  remove(id: string): void {
    if (this.get(id) !== null) this.entry(id).update(() => null);
  }

  /** Calls back when another tab changes any entry. */
  watch(onChange: () => void, signal?: AbortSignal): void {
    watchStorage(this.prefix, onChange, signal);
  }

  private get prefix(): string {
    return storageKey(`${this.format.name}.`);
  }

  private get(id: string): T | null {
    const entry = this.entry(id);
    const value = entry.get();
    if (value === null && entry.isSaved) this.entries.delete(id);
    return value;
  }

  private entry(id: string): Stored<T | null> {
    const { format, entries } = this;
    const entry = entries.get(id) ?? new Stored<T | null>({ ...format, id, fallback: null });
    entries.set(id, entry);
    return entry;
  }

  private storedIds(): string[] {
    const { prefix } = this;
    return keysStartingWith(prefix).map((key) => key.slice(prefix.length).split('.')[0]);
  }
}
