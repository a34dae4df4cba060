import { intersection } from 'lodash-es';
import * as v from 'valibot';
import { inherit } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { isError, type Problem, problem } from '../maze/problem';
import { RULE_SETS } from '../rules/rule-sets';
import { ADVISERS, type Advisers } from './advisers';
import { isObject, must, objectOf, problemsIn, quote, type Schema, wholeNumber } from './checks';
import { type LevelReading, readLevelWith } from './level';
import { packOfOne } from './pack-of-one';
import { unknownGhosts } from './schema/ghost-problems';
import { INHERITED_SETTINGS, legendConflicts, validInherited } from './schema/inherited';
import { knockOnFilter, withoutKnockOn } from './schema/knock-on';
import { MAX_BLURB_LENGTH, MAX_ENDING_LENGTH } from './schema/limits';
import { pictureExcess, pixelProblems } from './schema/pictures';
import { shortText, textOf } from './schema/values';
import { LEVEL_VERSION, newerVersion, rulesId } from './settings';
import { nearestName } from './suggestion';
import { FIRST, type Standing, standingAfter } from './winning/terms';
import { atOnce, type Work } from './work';

export const PACK_VERSION = 1;
export const MAX_PACK_LEVELS = 50;
const MAX_LIVES = 9;

/** What reading any game gives. A lone map or level is read as a pack of one. */
export interface PackReading {
  /** Null when the pack's own settings have an error, or any of its levels is unplayable. */
  pack: Pack | null;
  /** The reading of each level, with its warnings and notes too. */
  levels: LevelReading[];
  /** The pack's own problems, then every level's errors. */
  problems: Problem[];
  /** The reading of the only level, if what was read was a lone map or level and not a pack. */
  lone?: LevelReading;
  /** The pack's object as it was written, mistakes and all. Absent if it isn't all that the text says. */
  written?: Record<string, unknown>;
}

const levelList = must(
  `a list of 1 to ${MAX_PACK_LEVELS} levels`,
  v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(MAX_PACK_LEVELS)),
);

const lifeCount = wholeNumber(1, MAX_LIVES);

const PACK_SETTINGS: Record<Exclude<keyof Pack, 'repeats'>, Schema> = {
  version: must(String(PACK_VERSION), v.literal(PACK_VERSION)),
  levels: levelList,
  title: v.optional(shortText),
  author: v.optional(shortText),
  blurb: v.optional(textOf(MAX_BLURB_LENGTH)),
  ending: v.optional(textOf(MAX_ENDING_LENGTH)),
  interludes: v.optional(must('true or false, without quotes', v.boolean())),
  rules: v.optional(rulesId),
  lives: v.optional(lifeCount),
  ...INHERITED_SETTINGS,
};

/** Whether a value is meant as a pack: it has `levels`, however misspelt, and no `map`. */
export function isPackObject(value: unknown): value is Record<string, unknown> {
  if (!isObject(value) || 'map' in value) return false;
  return Object.keys(value).some((key) => nearestName(key, ['levels']));
}

/** Checks a value that claims to be a pack: its version, its settings and each of its levels. */
export function readPackObject(value: unknown): PackReading {
  return atOnce(readingPack(value));
}

/** Does the work of `readPackObject` in steps, with one step for each level. */
export function readingPack(value: unknown): Work<PackReading> {
  return readingPackWith(ADVISERS, value);
}

export function* readingPackWith(advisers: Advisers | null, value: unknown): Work<PackReading> {
  if (!isObject(value)) return packRefusal(problemsIn(objectOf(PACK_SETTINGS), value, 'A pack'));
  const newer = newerVersion('pack', value.version, PACK_VERSION);
  if (newer) return packRefusal([newer]);

  const entries = v.is(levelList, value.levels) ? (value.levels as unknown[]) : [];
  const rules = v.safeParse(rulesId, value.rules).output as Pack['rules'];
  const inherited = validInherited(value);
  const own = packMistakes(value, entries);
  const standsAlone = knockOnFilter(own);
  const levels: LevelReading[] = [];
  const lives = v.is(lifeCount, value.lives) ? (value.lives as number) : undefined;
  const shared = { ...inherited, rules: rules ?? RULE_SETS[0].id, lives };
  let standing = FIRST;
  for (const entry of entries) {
    const reading = readEntry(advisers, entry, shared, standing);
    standing = standingAfter(
      standing,
      reading.rows,
      inherit(shared, reading.settings ?? {}).legend,
    );
    levels.push({ ...reading, problems: reading.problems.filter(standsAlone) });
    yield levels.length / entries.length;
  }
  const playable = levels.flatMap(({ level }) => level ?? []);
  const isPlayable = !own.some(isError) && playable.length === levels.length;
  const pack: Pack = { ...value, ...inherited, ...(rules && { rules }), levels: playable };
  const played = playable.map((level) => inherit(inherited, level));
  const problems = [
    ...own,
    ...(advisers && isPlayable
      ? [...advisers.garbledWords(pack), ...advisers.lookAdvice(inherited, played)]
      : []),
    ...levels.flatMap(({ problems, settings = {} }, index) =>
      [...problems.filter(isError), ...ignoredRules(settings, rules)].map((found) =>
        inLevel(found, settings, index),
      ),
    ),
  ];
  return {
    pack: isPlayable ? pack : null,
    levels,
    problems,
    written: value,
  };
}

/**
 * What is wrong with a pack's own settings. Its legend may name a ghost that only a level's cast has,
 * and its pictures may have a pixel to which every level gives a colour.
 */
export function packMistakes(pack: Record<string, unknown>, levels: readonly unknown[]): Problem[] {
  const own = validInherited(pack);
  const played = levels.filter(isObject).map((level) => inherit(own, validInherited(level)));
  const castIds = [own, ...played].flatMap(({ cast = {} }) => Object.keys(cast));
  // A level's wrong colour has an error of its own, so its key counts.
  const keysOf = (level: unknown): string[] =>
    isObject(level) && isObject(level.palette) ? Object.keys(level.palette) : [];
  const inEveryLevel = intersection(...levels.map(keysOf));
  const found = [
    ...problemsIn(objectOf(PACK_SETTINGS), pack),
    ...legendConflicts(pack),
    ...unknownGhosts(own, castIds),
    ...pictureExcess({}, own),
    ...pixelProblems(own, [...Object.keys(own.palette ?? {}), ...inEveryLevel]),
  ];
  return withoutKnockOn(found, found);
}

/** Turns the reading of a lone level into the reading of a pack of one. */
export function asPackReading(lone: LevelReading): PackReading {
  const pack = lone.level && packOfOne(lone.level);
  return { pack, levels: [lone], problems: lone.problems.filter(isError), lone };
}

export function packRefusal(problems: Problem[]): PackReading {
  return { pack: null, levels: [], problems };
}

/** How a message names the level at an index of a pack, as in `level 2, "Trench"`. */
export function levelLabel({ name }: Pick<Level, 'name'>, index: number): string {
  return `level ${index + 1}${name ? `, ${quote(name)}` : ''}`;
}

/** Makes a level's problem into a pack's problem, which says which level it is in. */
export function inLevel(found: Problem, level: Pick<Level, 'name'>, index: number): Problem {
  const message = `${found.message} This is in ${levelLabel(level, index)}.`;
  return { ...found, level: index + 1, message };
}

function readEntry(
  advisers: Advisers | null,
  entry: unknown,
  pack: Omit<Pack, 'levels'>,
  standing: Standing,
): LevelReading {
  if (isObject(entry)) {
    return readLevelWith(advisers, { version: LEVEL_VERSION, ...entry }, pack, standing);
  }
  const problems = problemsIn(must('an object with a "map"', v.never()), entry, 'A level');
  return { level: null, rows: [], problems };
}

function ignoredRules({ rules }: Pick<Level, 'rules'>, packRules: unknown): Problem[] {
  if (rules === undefined || rules === (packRules ?? RULE_SETS[0].id)) return [];
  const message = `The pack's rule set applies to every level, so "rules": "${rules}" is ignored.`;
  return [problem('warning', 'ignored-rules', message)];
}
