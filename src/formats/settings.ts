import colorNames from 'color-name';
import { FATES } from '../engine/fates';
import type { Level, LevelGhost } from '../engine/level';
import { PERSONALITIES } from '../engine/personalities';
import { QUIRKS } from '../engine/quirks/quirks';
import { type Behaviours, CORNERS } from '../engine/rule-set';
import { STEERING } from '../engine/steering';
import { MAX_GHOSTS, MAX_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import type { MapRows } from '../maze/rows';
import { RULE_SETS } from '../rules/rule-sets';
import { badSetting, type Check, listOf, must, numberFrom, objectOf, oneOf, quote } from './checks';
import { nearestName } from './suggestion';

export const LEVEL_VERSION = 1;
const MAX_NAME_LENGTH = 200;
const MAX_ENERGIZER_SECONDS = 3600;

// A colour goes into a style and an id into a class name, so neither may hold anything else.
const HEX_COLOR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const GHOST_ID = /^[\w-]{1,32}$/;

const color = must(
  'a hex colour such as "#3355ff" or a CSS colour name',
  (value) =>
    typeof value === 'string' &&
    (HEX_COLOR.test(value) || Object.hasOwn(colorNames, value.toLowerCase())),
);
const cells = numberFrom(0, MAX_SIDE - 1, { whole: true });

const GHOST_SETTINGS: Record<keyof LevelGhost, Check> = {
  id: must(
    'up to 32 of the letters a to z, digits, - and _',
    (value) => typeof value === 'string' && GHOST_ID.test(value),
  ),
  personality: oneOf(Object.keys(PERSONALITIES)),
  corner: oneOf(CORNERS),
  lookAhead: cells,
  speed: numberFrom(0.1, 3),
};

const BEHAVIOUR_SETTINGS: Record<keyof Behaviours, Check> = {
  hunting: oneOf(Object.keys(STEERING)),
  frightened: oneOf(Object.keys(STEERING)),
  eaten: oneOf(Object.keys(FATES)),
  atWall: oneOf(['stop', 'turn']),
  quirks: listOf(oneOf(Object.keys(QUIRKS)), Object.keys(QUIRKS).length),
};

const LEVEL_SETTINGS: Record<keyof Level, Check> = {
  version: must(String(LEVEL_VERSION), (value) => value === LEVEL_VERSION),
  name: must(
    `text of at most ${MAX_NAME_LENGTH} characters`,
    (value) => typeof value === 'string' && value.length <= MAX_NAME_LENGTH,
  ),
  rules: oneOf(RULE_SETS.map(({ id }) => id)),
  map: (value, path) =>
    Array.isArray(value)
      ? value.flatMap((row, y) => mapRow(row, `Row ${y + 1} of the map`)).slice(0, 1)
      : must('a list of rows', Array.isArray)(value, path),
  energizerSeconds: numberFrom(0, MAX_ENERGIZER_SECONDS),
  colors: objectOf({ wall: color, dot: color }),
  ghosts: listOf(objectOf(GHOST_SETTINGS, ['id']), MAX_GHOSTS),
  behaviours: objectOf(BEHAVIOUR_SETTINGS),
  noUp: listOf(objectOf({ x: cells, y: cells }, ['x', 'y']), MAX_SIDE * MAX_SIDE),
};

const mapRow = must('a string or a list of numbers', isRow);

function isRow(row: unknown): boolean {
  if (typeof row === 'string') return true;
  return Array.isArray(row) && row.every((cell) => typeof cell === 'number');
}

export function isMapRows(value: unknown): value is MapRows {
  return Array.isArray(value) && value.every(isRow);
}

/** Names every unknown key and every wrong value of a level object. The maze itself isn't judged. */
export function checkSettings(level: object): Problem[] {
  return objectOf(LEVEL_SETTINGS, ['map'])(level, '');
}

/** Those of an object's settings that are known and right, without its map. */
export function validSettings(level: Record<string, unknown>): Omit<Level, 'map'> {
  const valid = Object.entries(LEVEL_SETTINGS).filter(
    ([key, check]) =>
      key !== 'map' && level[key] !== undefined && check(level[key], key).length === 0,
  );
  return Object.fromEntries(valid.map(([key]) => [key, level[key]]));
}

/** Whether a key is one of ours, or a misspelling of one. */
export function isLikeSetting(key: string): boolean {
  return nearestName(key, Object.keys(LEVEL_SETTINGS)) !== undefined;
}

export function versionProblems(version: unknown): Problem[] {
  if (version === undefined) {
    const message = `The level has no "version", so it is read as version ${LEVEL_VERSION}.`;
    return [problem('note', 'no-version', message)];
  }
  if (typeof version !== 'number' || version <= LEVEL_VERSION) return [];
  const message = `The level is version ${quote(version)}, and this Gridchomp reads only version ${LEVEL_VERSION}. Update Gridchomp.`;
  return [problem('error', 'newer-version', message)];
}

/** Finds settings that name a cell outside the map. */
export function placeProblems({ map, noUp = [] }: Level): Problem[] {
  const [width, height] = [map[0].length, map.length];
  const limits = `x runs from 0 to ${width - 1} and y from 0 to ${height - 1}`;
  return noUp.flatMap(({ x, y }, index) =>
    x < width && y < height ? [] : [badSetting(`noUp[${index}] is off the map: ${limits}.`)],
  );
}
