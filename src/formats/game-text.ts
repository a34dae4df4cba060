import type { Pack } from '../engine/pack';
import type { Problem } from '../maze/problem';
import { isObject } from './checks';
import { parseJson } from './json';
import { type LevelReading, NO_MAP, readLevelObject, refusal } from './level';
import { isPackObject, readPackObject } from './pack';
import { packOfOne } from './pack-of-one';
import { isMapRows, LEVEL_VERSION } from './settings';
import { drawnRows, textProblem, tidyText } from './text';

export interface GameText {
  /** Null when there are errors. A lone map or level is a pack of one. */
  pack: Pack | null;
  /** Every row and column in them is a place in `level`, if there is one. */
  problems: Problem[];
  /** The first level with an error. Its rows are as typed, or none if it is past the size limit. */
  level?: { name?: string; rows: string[] };
}

/** Reads a map in our symbols, or a level or a pack as JSON. It guesses nothing and never throws. */
export function readGameText(typed: string): GameText {
  const fault = textProblem(typed);
  if (fault) return { pack: null, problems: [fault] };
  const text = tidyText(typed);
  if (!/^\s*[{[]/.test(text)) return readMapText(text);
  const { value, problems } = parseJson(text);
  if (problems.length > 0) return { pack: null, problems };
  return isPackObject(value) ? readPack(value) : readLoneLevel(value);
}

function readMapText(text: string): GameText {
  const map = drawnRows(text);
  if (map.length > 0) return readLoneLevel({ version: LEVEL_VERSION, map });
  return { pack: null, problems: refusal('no-map', NO_MAP).problems };
}

function readLoneLevel(value: unknown): GameText {
  const reading = readLevelObject(value);
  const { level, problems } = reading;
  if (!level) return { pack: null, problems, level: asTyped(value, reading) };
  return { pack: packOfOne(level), problems };
}

function readPack(value: Record<string, unknown>): GameText {
  const { pack, levels, problems } = readPackObject(value);
  const index = levels.findIndex(({ level }) => !level);
  if (index < 0) return { pack, problems };
  return {
    pack,
    problems: problems.filter(({ level }) => level === undefined || level === index + 1),
    level: asTyped((value.levels as unknown[])[index], levels[index]),
  };
}

function asTyped(value: unknown, { settings, problems }: LevelReading): GameText['level'] {
  const fits = problems.every(({ code }) => code !== 'too-large');
  const map = fits && isObject(value) && isMapRows(value.map) ? value.map : [];
  const rows = map.map((row) => (typeof row === 'string' ? row : row.join('')));
  return { name: settings?.name, rows };
}
