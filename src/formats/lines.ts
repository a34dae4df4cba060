// Gives each error of a reading the line of the text that it comes from.
import { memoize, sortBy, sortedLastIndex } from 'lodash-es';
import { isError, type Path, type Problem } from '../maze/problem';
import { isObject, quote, settingError } from './checks';
import type { LevelReading } from './level';
import { asPackReading, inLevel, type PackReading } from './pack';
import type { Layout } from './parse';
import { TABLES } from './schema/inherited';
import { knockOnFilter, withoutKnockOn } from './schema/knock-on';

/** A text as it was parsed. For a bare array of rows, `value` is the map itself. */
export interface ParsedText {
  readonly text: string;
  readonly value: unknown;
  readonly layout: Layout;
}

/** An error that names neither a setting nor a row is about the map, unless its code is here. */
const USUAL_PATHS: Readonly<Record<string, Path>> = {
  'newer-version': ['version'],
  'no-way-to-win': ['goal'],
};

/** Adds the lines, and the one error that only a text can have: a key twice in a table such as a legend. */
export function withLines(reading: PackReading, parsed: ParsedText): PackReading {
  const { value } = parsed;
  const lines = new Lines(parsed);
  const twiceAtTop = lines.twiceIn(value);
  const isBare = Array.isArray(value);
  const placed = (found: Problem, root: Path): Problem => {
    if (!isError(found) || (isBare && found.row === undefined)) return found;
    return { ...found, line: lines.of([...root, ...pathOf(found).slice(isBare ? 1 : 0)]) };
  };
  const placedLevel = (one: LevelReading, root: Path, twice: Problem[]): LevelReading => {
    const others = withoutKnockOn(one.problems, [...twiceAtTop, ...twice]);
    return {
      ...one,
      level: twice.length > 0 ? null : one.level,
      problems: [...twice, ...others.map((found) => placed(found, root))],
    };
  };
  if (reading.lone) {
    return { ...reading, ...asPackReading(placedLevel(reading.lone, [], twiceAtTop)) };
  }

  const entries = isObject(value) && Array.isArray(value.levels) ? value.levels : [];
  const twice = reading.levels.map((_, index) => lines.twiceIn(entries[index]));
  const repeats = [
    ...twiceAtTop,
    ...reading.levels.flatMap(({ settings = {} }, index) =>
      twice[index].map((found) => inLevel(found, settings, index)),
    ),
  ];
  const standsAlone = twice.map((own) => knockOnFilter([...twiceAtTop, ...own]));
  const others = reading.problems
    .filter((found) => !found.level || standsAlone[found.level - 1](found))
    .map((found) => placed(found, found.level ? ['levels', found.level - 1] : []));
  return {
    ...reading,
    // What was parsed has lost the first of two rows, so it mustn't stand in for the text.
    ...(repeats.length > 0 && { pack: null, written: undefined }),
    levels: reading.levels.map((one, index) => placedLevel(one, ['levels', index], twice[index])),
    problems: sortBy([...repeats, ...others], ({ level = 0 }) => level),
  };
}

/** Adds the lines to the errors of a drawn map, whose first row is on that line of its text. */
export function withRowLines(level: LevelReading, firstLine: number): LevelReading {
  const placed = (found: Problem): Problem =>
    isError(found) && found.row ? { ...found, line: firstLine + found.row - 1 } : found;
  return { ...level, problems: level.problems.map(placed) };
}

function pathOf({ path, row, code }: Problem): Path {
  return path ?? (row ? ['map', row - 1] : (USUAL_PATHS[code] ?? ['map']));
}

class Lines {
  private readonly offsetsIn = memoize(
    (part: unknown) => new Map(this.parsed.layout.get(part)?.items),
  );
  private lineStarts?: number[];

  constructor(private readonly parsed: ParsedText) {}

  /** The line of the value at a path. If that is missing, it is the line of what should hold it. */
  of(path: Path): number {
    let part = this.parsed.value;
    let offset = this.parsed.layout.get(part)?.start ?? 0;
    for (const key of path) {
      const found = this.offsetsIn(part).get(key);
      if (found === undefined) break;
      [offset, part] = [found, (part as Record<string, unknown>)[key]];
    }
    return this.at(offset);
  }

  /** Finds each key that a table of a pack or a level has more than once. */
  twiceIn(owner: unknown): Problem[] {
    return Object.entries(TABLES).flatMap(([table, { most }]) => {
      const rows = isObject(owner) ? owner[table] : undefined;
      // A table past its limit has been refused as a whole.
      if (!isObject(rows) || Object.keys(rows).length > most) return [];
      const firsts = new Map<string | number, number>();
      const errors = new Map<string | number, Problem>();
      for (const [key, offset] of this.parsed.layout.get(rows)?.items ?? []) {
        const first = firsts.get(key);
        if (first === undefined) firsts.set(key, offset);
        else if (!errors.has(key)) {
          const message = `has the key ${quote(key)} already, on line ${this.at(first)}. Remove one of the two, or give it another key.`;
          const error = settingError('duplicate-key', [table], message);
          errors.set(key, { ...error, path: [table, key], line: this.at(offset) });
        }
      }
      return [...errors.values()];
    });
  }

  private at(offset: number): number {
    this.lineStarts ??= Array.from(this.parsed.text.matchAll(/\n/g), ({ index }) => index + 1);
    return sortedLastIndex(this.lineStarts, offset) + 1;
  }
}
