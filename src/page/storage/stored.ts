import { type GenericSchema, literal, object, safeParse } from 'valibot';

/** Ends the search for a spare key, each of which is longer than the last. */
const MAX_KEY_LENGTH = 100;

/**
 * One versioned value in `localStorage`, kept as `{version, data}`.
 *
 * Text that can't be read (damaged, or from a newer release) is never overwritten: saving moves
 * to a spare key beside it. With storage blocked or full, the value lasts as long as the page.
 */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly schema: GenericSchema<unknown, T>,
    private readonly fallback: T,
  ) {}

  /** False when the last change couldn't be written. */
  get isSaved(): boolean {
    return this.unsaved === undefined;
  }

  /** Reads afresh each time, since another tab may have written. */
  get(): T {
    try {
      return this.unsaved ?? this.find().value;
    } catch {
      return this.fallback;
    }
  }

  update(change: (value: T) => T): T {
    const data = change(this.get());
    try {
      localStorage.setItem(this.find().key, JSON.stringify({ version: this.version, data }));
      this.unsaved = undefined;
    } catch {
      this.unsaved = data;
    }
    return data;
  }

  /** The first key that is free or readable. */
  private find(): { key: string; value: T } {
    const envelope = object({ version: literal(this.version), data: this.schema });
    for (let key = `gridchomp.${this.name}`; ; key += '.spare') {
      const text = localStorage.getItem(key);
      if (text === null) return { key, value: this.fallback };
      const read = safeParse(envelope, parseOrNull(text));
      if (read.success) return { key, value: read.output.data as T };
      if (key.length > MAX_KEY_LENGTH) throw new Error('No readable key');
    }
  }
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
