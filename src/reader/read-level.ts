import type { Level } from '../engine/level';
import { MAX_TEXT_BYTES } from '../maze/limits';
import { isError, type Problem, problem } from '../maze/problem';
import { readMap } from '../maze/read-map';
import { adviceFor } from './advice';
import { findBareMap } from './bare-map';
import { isObject } from './checks';
import { decode } from './decode';
import { parseJson } from './json';
import type { LegendEntry, ReadOptions } from './roles';
import { checkSettings, isMapRows, placeProblems, versionProblems } from './settings';

export { CELL_ROLES, type CellRole, type LegendEntry, type ReadOptions } from './roles';

export interface LevelReading {
  /** Null when an error makes the level unplayable. Its map is `rows`. */
  level: Level | null;
  /** The map in our own symbols, as far as it could be made out. */
  rows: string[];
  problems: Problem[];
  /** The valid settings that were found, even when the map has errors. */
  settings?: Omit<Level, 'map'>;
  /** For a map in symbols other than ours: how each was read, or else the best guess. */
  legend?: LegendEntry[];
}

const TOO_LONG = 'This is more than 1 MB of text, which is the limit for a level.';
const NO_MAP = 'There is no map here. Draw one with # for walls and . for dots, one line a row.';

export function readLevelBytes(bytes: Uint8Array, options?: ReadOptions): LevelReading {
  return bytes.length > MAX_TEXT_BYTES
    ? refusal('too-large', TOO_LONG)
    : readLevel(decode(bytes), options);
}

/** Reads a level as JSON or as a bare map. It never throws: what is wrong is in `problems`. */
export function readLevel(text: string, options?: ReadOptions): LevelReading {
  void options;
  if (text.length > MAX_TEXT_BYTES) return refusal('too-large', TOO_LONG);
  if (text.includes('\0')) return refusal('not-text', 'This is not text. Save it as plain text.');
  const unmarked = text.replace(/^\ufeff/, '');
  if (unmarked.trimStart().startsWith('{')) {
    const { value, problems } = parseJson(unmarked);
    return problems.length > 0 ? { level: null, rows: [], problems } : readLevelObject(value);
  }
  const { map, problems } = findBareMap(unmarked);
  if (map.length === 0) return refusal('no-map', NO_MAP);
  const reading = readLevelObject({ version: 1, map });
  return { ...reading, problems: [...problems, ...reading.problems] };
}

/** Checks a value that claims to be a level: its version, its settings and its map. */
export function readLevelObject(value: unknown): LevelReading {
  if (!isObject(value)) return refusal('no-map', NO_MAP);
  // In a version that we don't know, nothing else can be judged.
  const version = versionProblems(value.version);
  if (version.some(isError)) return { level: null, rows: [], problems: version };

  const settings = checkSettings(value);
  if (!isMapRows(value.map)) return { level: null, rows: [], problems: settings };
  const { rows, problems: mapProblems } = readMap(value.map);
  const level: Level = { ...value, version: 1, map: rows };
  const places = settings.length === 0 && rows.length > 0 ? placeProblems(level) : [];
  const problems = [
    ...version,
    ...settings,
    ...mapProblems,
    ...places,
    ...adviceFor(rows, mapProblems),
  ];
  return { level: problems.some(isError) ? null : level, rows, problems };
}

function refusal(code: string, message: string): LevelReading {
  return { level: null, rows: [], problems: [problem('error', code, message)] };
}
