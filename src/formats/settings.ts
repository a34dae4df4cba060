// A level's settings: which there are, and what is wrong with them. schema/ has the larger ones.
import { omitBy, uniq } from 'lodash-es';
import * as v from 'valibot';
import { EATEN_BEHAVIOURS } from '../engine/eaten-ghosts';
import { inherit } from '../engine/inherit';
import type { Inherited, Level } from '../engine/level';
import type { Behaviours } from '../engine/rule-set';
import { STEERING } from '../engine/steering';
import { GOALS } from '../maze/goals';
import { MAX_GHOSTS, MAX_SIDE } from '../maze/limits';
import { type Problem, problem } from '../maze/problem';
import type { MapRows } from '../maze/rows';
import { QUIRKS } from '../rules/mechanics/table';
import { RULE_SETS } from '../rules/rule-sets';
import {
  listOf,
  must,
  objectOf,
  ownName,
  problemsIn,
  type Schema,
  settingError,
  validFields,
} from './checks';
import { GHOST_SETTINGS, listedGhost } from './schema/cast';
import { ghostCellProblems, unknownGhosts } from './schema/ghost-problems';
import {
  COLOR_SETTINGS,
  INHERITED_SETTINGS,
  inheritedExcess,
  legendConflicts,
  TABLES,
  validInherited,
} from './schema/inherited';
import { LEVEL_RANGES } from './schema/limits';
import { pictureExcess, pixelProblems } from './schema/pictures';
import { cells, numberIn, shortText } from './schema/values';
import { nearestName } from './suggestion';

export { MAX_NAME_LENGTH } from './schema/limits';

export const LEVEL_VERSION = 1;

export const rulesId = ownName(RULE_SETS.map(({ id }) => id));
const mapRow = must('a string or a list of numbers', v.custom(isRow));
const POINT = { x: cells, y: cells };

const goalList = v.pipe(
  listOf(ownName(GOALS), GOALS.length),
  v.check(
    (goals) => (goals as unknown[]).length > 0,
    `is an empty list. Leave it out, or choose from: ${GOALS.join(', ')}.`,
  ),
  v.check(
    (goals) => uniq(goals as unknown[]).length === (goals as unknown[]).length,
    'names the same goal twice. Remove one.',
  ),
);
const goal = v.lazy((input) => (Array.isArray(input) ? goalList : ownName(GOALS)));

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
  timeLimit: v.optional(numberIn(LEVEL_RANGES.timeLimit)),
  speed: v.optional(numberIn(LEVEL_RANGES.speed)),
  parSeconds: v.optional(numberIn(LEVEL_RANGES.parSeconds)),
  energizerSeconds: v.optional(numberIn(LEVEL_RANGES.energizerSeconds)),
  goal: v.optional(goal),
  light: v.optional(numberIn(LEVEL_RANGES.light)),
  ...INHERITED_SETTINGS,
  ghosts: v.optional(listOf(listedGhost, MAX_GHOSTS)),
  behaviours: v.optional(objectOf(BEHAVIOUR_SETTINGS)),
  noUp: v.optional(listOf(objectOf(POINT), MAX_SIDE * MAX_SIDE)),
};

const IN_A_PACK = 'Only a pack has it, beside its "levels".';
const MISPLACED = {
  blurb: `${IN_A_PACK} A level has a "message".`,
  ending: IN_A_PACK,
  interludes: IN_A_PACK,
};

function isRow(row: unknown): boolean {
  if (typeof row === 'string') return true;
  return Array.isArray(row) && row.every((cell) => typeof cell === 'number');
}

export function isMapRows(value: unknown): value is MapRows {
  return Array.isArray(value) && value.findIndex((row) => !isRow(row)) < 0;
}

/** Names every unknown key, wrong value and wrong combination of a level. The maze itself isn't judged. */
export function checkSettings(level: Record<string, unknown>, pack: Inherited = {}): Problem[] {
  const valid = validSettings(level);
  const rows: unknown[] = Array.isArray(level.map) ? level.map : [];
  const y = rows.findIndex((row) => !isRow(row));
  const oddRow = y < 0 ? [] : problemsIn(mapRow, rows[y], `Row ${y + 1} of the map`);
  return [
    ...problemsIn(objectOf(LEVEL_SETTINGS, MISPLACED), level),
    ...legendConflicts(level),
    ...inheritedExcess(pack, valid),
    ...pictureExcess(pack, valid),
    ...pixelProblems(valid, Object.keys(inherit(pack, valid).palette ?? {})),
    ...unknownGhosts(valid, Object.keys(inherit(pack, valid).cast ?? {})),
    ...oddRow.map((found) => ({ ...found, path: ['map', y] })),
  ];
}

/** Picks the settings that are known and valid, without the map. Our names are respelt as we write them. */
export function validSettings(level: Record<string, unknown>): Omit<Level, 'map'> {
  const plain = omitBy(LEVEL_SETTINGS, (_, key) => key === 'map' || key in TABLES);
  return { ...validFields(plain, level), ...validInherited(level) };
}

/** The setting of ours that a key is, or is a misspelling of. */
export function settingLike(key: string): string | undefined {
  return nearestName(key, Object.keys(LEVEL_SETTINGS));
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

/** Finds the settings that don't fit the map. `level` has a tidy map and all that it inherits. */
export function placeProblems(level: Level, own: Inherited): Problem[] {
  const { map, noUp = [] } = level;
  const [width, height] = [map[0].length, map.length];
  const message = `is off the map: x runs from 0 to ${width - 1} and y from 0 to ${height - 1}.`;
  const offTheMap = noUp.flatMap(({ x, y }, index) =>
    x < width && y < height ? [] : settingError('bad-setting', ['noUp', index], message),
  );
  return [...offTheMap, ...ghostCellProblems(level, own.legend)];
}
