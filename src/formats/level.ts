import { inherit } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { isError, type Problem, problem, withoutExcess } from '../maze/problem';
import { readMap } from '../maze/read-map';
import { ADVISERS, type Advisers } from './advisers';
import { isObject } from './checks';
import { withoutKnockOn } from './schema/knock-on';
import {
  checkSettings,
  isMapRows,
  LEVEL_VERSION,
  newerVersion,
  placeProblems,
  validSettings,
} from './settings';
import { goalErrors } from './winning/goal-errors';
import { FIRST, termsOf } from './winning/terms';

export interface LevelReading {
  /**
   * Null when an error makes the level unplayable. Its map is `rows`. An error in the order or the
   * timing of moves doesn't, so that links and replays still open as the checker learns more.
   */
  level: Level | null;
  /** The map in our own symbols, as far as it could be made out. */
  rows: string[];
  problems: Problem[];
  /** The valid settings that were found, even when the map has errors. */
  settings?: Omit<Level, 'map'>;
}

export const NO_MAP =
  'There is no map here. Draw one with # for walls and . for dots, one line a row.';
const NO_VERSION = `The level has no "version", so it is read as version ${LEVEL_VERSION}.`;

/**
 * Checks a value that claims to be a level: its version, its settings and its map. A level in a
 * pack is judged with all that it inherits, under the pack's rule set and lives, and at its standing.
 */
export function readLevelObject(
  value: unknown,
  pack: Omit<Pack, 'levels'> = {},
  standing = FIRST,
): LevelReading {
  return readLevelWith(ADVISERS, value, pack, standing);
}

/** Does the work of `readLevelObject`. Without advisers, it finds only what makes the level unplayable. */
export function readLevelWith(
  advisers: Advisers | null,
  value: unknown,
  pack: Omit<Pack, 'levels'>,
  standing = FIRST,
): LevelReading {
  if (!isObject(value)) return refusal('no-map', NO_MAP);
  const newer = newerVersion('level', value.version, LEVEL_VERSION);
  if (newer) return refusal(newer.code, newer.message);

  const settings = checkSettings(value, pack);
  const valid = validSettings(value);
  if (!isMapRows(value.map)) return { level: null, rows: [], problems: settings, settings: valid };
  const map = readMap(value.map, inherit(pack, valid));
  const { rows } = map;
  const level: Level = { ...value, ...valid, version: 1, map: rows };
  const played: Level = { ...inherit(pack, level), rules: pack.rules ?? level.rules };
  const places = settings.length === 0 && rows.length > 0 ? placeProblems(played, level) : [];
  const isSound = ![...settings, ...places].some(isError);
  const terms = map.maze && isSound ? termsOf(map.maze, played, pack.lives, standing) : null;
  const faults = [...settings, ...map.problems, ...places, ...(terms ? goalErrors(terms) : [])];
  const isPlayable = !faults.some(isError);
  const advice = advisers && [
    ...(terms && isPlayable ? advisers.orderProblems(terms) : []),
    ...advisers.adviceFor(map, { ...inherit(pack, valid), rules: pack.rules ?? valid.rules }),
    ...(terms && isPlayable ? advisers.shortClock(terms) : []),
    ...(isSound ? advisers.lookAdvice(valid, [played]) : []),
  ];
  const problems = [
    ...(value.version === undefined ? [problem('note', 'no-version', NO_VERSION)] : []),
    ...faults,
    ...(advice ?? []),
  ];
  return {
    level: isPlayable ? level : null,
    rows,
    problems: withoutExcess(withoutKnockOn(problems, settings)),
    settings: valid,
  };
}

export function refusal(code: string, message: string): LevelReading {
  return { level: null, rows: [], problems: [problem('error', code, message)] };
}
