// What `import … from 'gridchomp'` gives. Users' programs depend on every export here.
import * as v from 'valibot';
import { Game as Simulation } from '../../engine/game';
import type { CastMember as CheckedMember, Level as CheckedLevel } from '../../engine/level';
import type { Pack as CheckedPack } from '../../engine/pack';
import { MAX_SEED } from '../../engine/random';
import { repeated } from '../../engine/setup';
import { copyOf } from '../../engine/state';
import { isObject, must, objectOf, wholeNumber } from '../../formats/checks';

import { readLevelObject } from '../../formats/level';
import { PACK_VERSION, readPackObject } from '../../formats/pack';
import { rulesId } from '../../formats/settings';
import { setupFor } from '../../formats/setup';
import { type Check, checkOf } from '../../import/check';
import { kindOfText } from '../../import/kind-of-text';
import { readAnyGame } from '../../import/read-level';
import type { OwnTile } from '../../maze/own-tiles';
import type { Point } from '../../maze/point';
import { describeProblems, isError, type Problem } from '../../maze/problem';
import { ruleSetNamed } from '../../rules/rule-sets';
import { giverOf } from './agents';
import { checkArgument } from './arguments';
import { type Bot, type Game, type GhostTarget, LibraryGame } from './library-game';
import { RecordedGame } from './recorded-game';

export { builtinBot } from './builtin-bot';
export type { GameEvent } from '../../engine/events';
export type { Report } from '../../engine/report';
export type { DirectionName as Direction } from '../../maze/direction';
export type { Bot, Check, Game, GhostTarget, Problem };

/** A level's settings. `createGame` checks the names in it, such as a ghost's `personality`. */
export type Level = Unchecked<CheckedLevel>;
/** Levels that are played in order, with one score and one set of lives. */
export type Pack = Unchecked<CheckedPack>;

/** A row of a level's or a pack's `legend`. */
export type LegendRow = Unchecked<OwnTile>;
/** A ghost's settings in a level's or a pack's `cast`. */
export type CastMember = Unchecked<CheckedMember>;

/** Allows any string, number or list where only some are right, so that JSON or a plain variable fits. */
type Unchecked<T> = T extends string
  ? string
  : T extends number
    ? number
    : T extends boolean
      ? boolean
      : T extends Point
        ? Point
        : T extends readonly (infer Item)[]
          ? readonly Unchecked<Item>[]
          : { [Key in keyof T]: Unchecked<T[Key]> };

export interface GameOptions {
  /** The id of a rule set. The default is the level's or pack's own, or else `classic`. */
  rules?: string;
  /** 0 to 4294967295. The default is 1. */
  seed?: number;
  /** Played as every level, in place of the rule set's own. */
  level?: Level;
  /** Played in order, in place of the rule set's own levels. */
  pack?: Pack;
  /** Aims the hunting ghosts, in place of their personalities. Such a game is never ranked. */
  ghostTarget?: GhostTarget;
}

const MAX_ERRORS_SHOWN = 5;

const OPTIONS = objectOf({
  rules: v.optional(rulesId),
  seed: v.optional(wholeNumber(0, MAX_SEED)),
  level: v.optional(must('an object with a "map"', v.custom(isObject))),
  pack: v.optional(must('an object with "levels"', v.custom(isObject))),
  ghostTarget: v.optional(must('a function', v.function())),
});

/** Starts a game. The error for a level or pack that can't be played carries its `problems`. */
export function createGame(options: GameOptions = {}): Game {
  checkArgument(OPTIONS, options, 'options');
  const { rules = '', seed, level, pack, ghostTarget } = options;
  if (level && pack) throw new TypeError('Give a level or a pack, not both.');
  const given = level ? repeated(playableLevel(level)) : pack && playablePack(pack);
  // The game gets a copy, so that the caller's later edits don't reach it.
  const setup = setupFor({ rules: ruleSetNamed(rules), seed, pack: given && copyOf(given) });
  const game = new Simulation(setup).skipOpening();
  return new LibraryGame(new RecordedGame(game, ghostTarget && giverOf(ghostTarget)));
}

/** Reads a level in any maze format, or a pack, and gives what `gridchomp check --json` prints. */
export function checkLevel(text: string): Check {
  checkArgument(must('a string', v.string()), text, 'text');
  return checkOf(readAnyGame(kindOfText(text).text));
}

function playableLevel(value: Level): CheckedLevel {
  const { level, problems } = readLevelObject(value);
  return level ?? refuse('level', problems);
}

function playablePack(value: Pack): CheckedPack {
  const { pack, problems } = readPackObject({ ...value, version: value.version ?? PACK_VERSION });
  return pack ?? refuse('pack', problems);
}

function refuse(what: string, found: readonly Problem[]): never {
  const problems = found.filter(isError);
  const lines = [`The ${what} can't be played.`, ...describeProblems(problems, MAX_ERRORS_SHOWN)];
  throw Object.assign(new Error(lines.join('\n  ')), { problems });
}
