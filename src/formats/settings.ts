import colorNames from 'color-name';
import * as v from 'valibot';
import { EATEN_BEHAVIOURS } from '../engine/eaten-ghosts';
import type { CastMember, Inherited, Level } from '../engine/level';
import { PERSONALITIES } from '../engine/personalities';
import { type Behaviours, CORNERS } from '../engine/rule-set';
import { STEERING } from '../engine/steering';
import { GOALS } from '../maze/goals';
import { EFFECTS, type OwnTile, SIDES } from '../maze/own-tiles';
import { MAX_GHOSTS, MAX_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import type { MapRows } from '../maze/rows';
import { QUIRKS } from '../rules/mechanics/table';
import { RULE_SETS } from '../rules/rule-sets';
import {
  badSetting,
  listOf,
  must,
  numberFrom,
  objectOf,
  ownName,
  problemsIn,
  type Schema,
  wholeNumber,
} from './checks';
import { nearestName } from './suggestion';

export const LEVEL_VERSION = 1;
export const MAX_NAME_LENGTH = 200;
const MAX_SECONDS = 3600;

// A colour goes into a style and an id into a class name, so neither may hold anything else.
const HEX_COLOR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const GHOST_ID = /^[\w-]{1,32}$/;

const isColor = (text: string): boolean =>
  HEX_COLOR.test(text) || Object.hasOwn(colorNames, text.toLowerCase());
const color = must(
  'a hex colour such as "#3355ff" or a CSS colour name',
  v.pipe(v.string(), v.check(isColor)),
);
const cells = wholeNumber(0, MAX_SIDE - 1);
const mapRow = must('a string or a list of numbers', v.custom(isRow));

export const rulesId = ownName(RULE_SETS.map(({ id }) => id));
export const shortText = must(
  `text of at most ${MAX_NAME_LENGTH} characters`,
  v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
);

const COLOR_SETTINGS = {
  wall: v.optional(color),
  dot: v.optional(color),
  background: v.optional(color),
};
const POINT = { x: cells, y: cells };

const ghostId = must(
  'up to 32 of the letters a to z, digits, - and _',
  v.pipe(v.string(), v.regex(GHOST_ID)),
);

const CAST_SETTINGS: Record<keyof CastMember, Schema> = {
  asleep: v.optional(wholeNumber(1, 20)),
  sight: v.optional(wholeNumber(1, 20)),
  bites: v.optional(wholeNumber(1, 9)),
  personality: v.optional(ownName(Object.keys(PERSONALITIES))),
  corner: v.optional(ownName(CORNERS)),
  lookAhead: v.optional(cells),
  speed: v.optional(numberFrom(0.1, 3)),
  name: v.optional(shortText),
  color: v.optional(color),
};

const GHOST_SETTINGS = { id: ghostId, ...CAST_SETTINGS };
const ghost = v.lazy((input) => (typeof input === 'string' ? ghostId : objectOf(GHOST_SETTINGS)));

const TILE_SETTINGS: Record<keyof OwnTile, Schema> = {
  name: v.optional(shortText),
  blocks: v.optional(ownName(SIDES)),
  pacmanSpeed: v.optional(numberFrom(0.25, 2)),
  ghostSpeed: v.optional(numberFrom(0.25, 2)),
  take: v.optional(ownName(['optional', 'needed'])),
  points: v.optional(wholeNumber(0, 10_000)),
  effect: v.optional(ownName(EFFECTS)),
  seconds: v.optional(numberFrom(1, 60)),
  deadly: v.optional(ownName(SIDES)),
  pulse: v.optional(v.strictTuple([numberFrom(0.1, 60), numberFrom(0.1, 60)])),
  exit: v.optional(must('true', v.literal(true))),
  ghost: v.optional(ghostId),
  sound: v.optional(ghostId),
};

/** The settings that a pack may have too. */
export const INHERITED_SETTINGS: Record<keyof Inherited, Schema> = {
  legend: v.optional(v.record(v.string(), objectOf(TILE_SETTINGS))),
  cast: v.optional(v.record(v.string(), objectOf(CAST_SETTINGS))),
  colors: v.optional(objectOf(COLOR_SETTINGS)),
};

const goal = v.lazy((input) =>
  Array.isArray(input) ? listOf(ownName(GOALS), GOALS.length) : ownName(GOALS),
);

const BEHAVIOUR_SETTINGS: Record<keyof Behaviours, Schema> = {
  hunting: v.optional(ownName(Object.keys(STEERING))),
  frightened: v.optional(ownName(Object.keys(STEERING))),
  eaten: v.optional(ownName(Object.keys(EATEN_BEHAVIOURS))),
  atWall: v.optional(ownName(['stop', 'turn'])),
  quirks: v.optional(listOf(ownName(Object.keys(QUIRKS)), Object.keys(QUIRKS).length)),
};

const LEVEL_SETTINGS: Record<keyof Level, Schema> = {
  version: v.optional(must(String(LEVEL_VERSION), v.literal(LEVEL_VERSION))),
  name: v.optional(shortText),
  rules: v.optional(rulesId),
  map: must('a list of rows', v.array(v.unknown())),
  message: v.optional(shortText),
  timeLimit: v.optional(numberFrom(1, MAX_SECONDS)),
  speed: v.optional(numberFrom(0.5, 2)),
  parSeconds: v.optional(numberFrom(1, MAX_SECONDS)),
  energizerSeconds: v.optional(numberFrom(0, MAX_SECONDS)),
  goal: v.optional(goal),
  light: v.optional(wholeNumber(2, 20)),
  ...INHERITED_SETTINGS,
  ghosts: v.optional(listOf(ghost, MAX_GHOSTS)),
  behaviours: v.optional(objectOf(BEHAVIOUR_SETTINGS)),
  noUp: v.optional(listOf(objectOf(POINT), MAX_SIDE * MAX_SIDE)),
};

function isRow(row: unknown): boolean {
  if (typeof row === 'string') return true;
  return Array.isArray(row) && row.every((cell) => typeof cell === 'number');
}

export function isMapRows(value: unknown): value is MapRows {
  return Array.isArray(value) && value.findIndex((row) => !isRow(row)) < 0;
}

/** Names every unknown key and every wrong value of a level object. The maze itself isn't judged. */
export function checkSettings(level: Record<string, unknown>): Problem[] {
  const problems = problemsIn(objectOf(LEVEL_SETTINGS), level);
  const rows: unknown[] = Array.isArray(level.map) ? level.map : [];
  const y = rows.findIndex((row) => !isRow(row));
  return y < 0
    ? problems
    : [...problems, ...problemsIn(mapRow, rows[y], `Row ${y + 1} of the map`)];
}

/** Picks the settings that are known and valid, without the map. Our names are respelt as we write them. */
export function validSettings(level: Record<string, unknown>): Omit<Level, 'map'> {
  const valid = Object.entries(LEVEL_SETTINGS).flatMap(([key, schema]) => {
    if (key === 'map' || level[key] === undefined) return [];
    const { success, output } = v.safeParse(schema, level[key], { abortEarly: true });
    return success ? [[key, output]] : [];
  });
  return Object.fromEntries(valid);
}

/** Whether a key is one of ours, or a misspelling of one. */
export function isLikeSetting(key: string): boolean {
  return nearestName(key, Object.keys(LEVEL_SETTINGS)) !== undefined;
}

/** Whether a key belongs inside a setting, as a ghost's `speed` does. */
export function isNestedSetting(key: string): boolean {
  const groups = [COLOR_SETTINGS, GHOST_SETTINGS, BEHAVIOUR_SETTINGS, POINT];
  return groups.some((group) => Object.hasOwn(group, key));
}

/** Gives an error if a file is in a later format than we know. Nothing else in such a file can be checked. */
export function newerVersion(what: string, version: unknown, known: number): Problem | undefined {
  if (typeof version !== 'number' || version <= known) return undefined;
  const message = `The ${what} is version ${version}, and this Gridchomp reads only version ${known}. Update Gridchomp.`;
  return problem('error', 'newer-version', message);
}

/** Finds settings that name a cell outside the map. */
export function placeProblems({ map, noUp = [] }: Level): Problem[] {
  const [width, height] = [map[0].length, map.length];
  const limits = `x runs from 0 to ${width - 1} and y from 0 to ${height - 1}`;
  return noUp.flatMap(({ x, y }, index) =>
    x < width && y < height ? [] : [badSetting(`noUp[${index}] is off the map: ${limits}.`)],
  );
}
