import * as v from 'valibot';
import { OPENING_TICKS } from '../../engine/fresh-state';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import { MAX_SEED } from '../../engine/random';
import type { Setup } from '../../engine/setup';
import { DIRECTION_NAMES, type DirectionName, directionNamed } from '../../maze/direction';
import { MAX_GHOSTS } from '../../maze/limits';
import { describeProblem, isError, type Problem } from '../../maze/problem';
import { findRevision, REVISIONS } from '../../rules/revisions';
import {
  isObject,
  must,
  objectOf,
  oneOf,
  problemsIn,
  quote,
  type Schema,
  wholeNumber,
} from '../checks';
import { readLevelWith } from '../level';
import { readingPackWith } from '../pack';
import { lastStartLevel, MAX_ENDLESS_LEVEL } from '../setup';
import type { Work } from '../work';
import { mazesToStore, storedGame, type StoredMazes } from './edited-mazes';
import { BadReplay, checkSize, damaged, MAX_TICKS } from './faults';

import type { Replay, Result } from './replay';
import {
  fromStoredTarget,
  STORED_TARGET,
  type StoredTarget,
  toStoredTarget,
} from './stored-targets';

export const FORMAT = 'gridchomp-replay';
/** The latest version. All earlier ones are read. Version 2 added `pack`, and version 3 `targets`. */
export const VERSION = 3;
/** A replay with no targets is written in this version, so that older copies of Gridchomp open it. */
const VERSION_WITHOUT_TARGETS = 2;
export const FIRST_TICK = -OPENING_TICKS;

export type StoredInput = readonly [tick: number, seat: number, direction: DirectionName | null];

/** A replay as plain data: what a file holds, and what a link decodes to. */
export interface StoredReplay extends StoredMazes {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly rules: string;
  readonly revision: number;
  readonly startLevel: number;
  readonly seed: number;
  readonly assisted: boolean;
  readonly lastTick: number;
  readonly result: Result;
  readonly inputs: readonly StoredInput[];
  readonly targets?: readonly StoredTarget[];
}

const digest = must('eight hex digits', v.pipe(v.string(), v.regex(/^[\da-f]{8}$/)));
const seat = wholeNumber(0, MAX_GHOSTS);
const direction = v.nullable(oneOf(DIRECTION_NAMES));

const RESULT_FIELDS: Record<keyof Result, Schema> = {
  phase: oneOf(['ready', 'playing', 'dying', 'cleared', 'won', 'lost']),
  level: wholeNumber(1),
  score: wholeNumber(0),
  lives: wholeNumber(0),
  remaining: wholeNumber(0),
  positions: digest,
};

const FIELDS: Record<keyof StoredReplay, Schema> = {
  format: oneOf([FORMAT]),
  version: wholeNumber(1, VERSION),
  rules: must("a rule set's id", v.string()),
  revision: wholeNumber(1),
  fingerprint: digest,
  level: v.optional(must('a level', v.custom(isObject))),
  pack: v.optional(must('a pack', v.custom(isObject))),
  startLevel: wholeNumber(1, MAX_ENDLESS_LEVEL),
  seed: wholeNumber(0, MAX_SEED),
  assisted: must('true or false', v.boolean()),
  lastTick: wholeNumber(FIRST_TICK - 1, MAX_TICKS - 1),
  result: objectOf(RESULT_FIELDS),
  inputs: must('a list', v.array(v.unknown())),
  targets: v.optional(must('a list', v.array(v.unknown()))),
};

export function toStored(replay: Replay): StoredReplay {
  const { setup, inputs, targets, lastTick, assisted, result } = replay;
  const { rules, startLevel, seed } = setup;
  return {
    format: FORMAT,
    version: targets ? VERSION : VERSION_WITHOUT_TARGETS,
    rules: rules.id,
    revision: rules.revision,
    ...mazesToStore(setup),
    startLevel,
    seed,
    assisted,
    lastTick,
    result,
    inputs: inputs.map(({ tick, seat, direction }) => [
      tick,
      seat,
      direction === null ? null : DIRECTION_NAMES[direction],
    ]),
    ...(targets && { targets: targets.map(toStoredTarget) }),
  };
}

/** Checks a value that claims to be a replay, and finds its rules. Throws `BadReplay`. */
export function* readingStored(
  value: Record<string, unknown>,
  revisions = REVISIONS,
): Work<Replay> {
  checkVersion(value.version);
  checkSize({
    inputs: Array.isArray(value.inputs) ? value.inputs.length : 0,
    targets: Array.isArray(value.targets) ? value.targets.length : 0,
    lastTick: typeof value.lastTick === 'number' ? value.lastTick : 0,
  });
  check(objectOf(FIELDS), value);
  const stored = value as unknown as StoredReplay;
  if (stored.pack && stored.version < 2) throw damaged('A replay of version 1 has no pack.');
  if (stored.pack && stored.level) throw damaged('It has both a level and a pack.');
  if (stored.targets && stored.version < 3) {
    throw damaged(`A replay of version ${stored.version} has no targets.`);
  }
  yield* checkingInputs(stored);
  yield* checkingTargets(stored);
  const { lastTick, assisted, result } = stored;
  const inputs = stored.inputs.map(([tick, seat, name]) => ({
    tick,
    seat,
    direction: directionNamed(name ?? '') ?? null,
  }));
  const targets = stored.targets?.map(fromStoredTarget);
  const setup = yield* readingSetup(stored, revisions);
  return { setup, inputs, ...(targets && { targets }), lastTick, assisted, result };
}

/** Refuses a replay in a later format. This comes first, since its other fields may have changed. */
export function checkVersion(version: unknown): void {
  if (typeof version !== 'number' || version <= VERSION) return;
  throw newer(`it is version ${version}, and this one reads up to version ${VERSION}`);
}

function check(schema: Schema, value: unknown, name?: string): void {
  const [problem] = problemsIn(schema, value, name);
  if (problem) throw damaged(problem.message);
}

function* checkingInputs({ inputs, lastTick }: StoredReplay): Work<void> {
  const tick = wholeNumber(FIRST_TICK, lastTick);
  let earliest = FIRST_TICK;
  for (const [index, input] of inputs.entries()) {
    const path = `inputs[${index}]`;
    if (!Array.isArray(input) || input.length !== 3) {
      throw damaged(`${path} must be [tick, seat, direction], not ${quote(input)}.`);
    }
    check(tick, input[0], `The tick of ${path}`);
    check(seat, input[1], `The seat of ${path}`);
    check(direction, input[2], `The direction of ${path}`);
    if (input[0] < earliest) {
      throw damaged(`The tick of ${path} must be ${earliest} or later, not ${input[0]}.`);
    }
    earliest = input[0];
    yield index / inputs.length;
  }
}

function* checkingTargets({ targets = [], lastTick }: StoredReplay): Work<void> {
  let earliest = FIRST_TICK;
  for (const [index, target] of targets.entries()) {
    check(STORED_TARGET, target, `targets[${index}]`);
    check(wholeNumber(earliest, lastTick), target[0], `The tick of targets[${index}]`);
    earliest = target[0];
    yield index / targets.length;
  }
}

function* readingSetup(stored: StoredReplay, revisions: typeof REVISIONS): Work<Setup> {
  const { version, revision, fingerprint, startLevel, seed } = stored;
  const name = `revision ${revision} of the rule set ${quote(stored.rules)}`;
  const rules = findRevision(stored.rules, revision, revisions);
  if (!rules) {
    const known = revisions.filter(({ id }) => id === stored.rules);
    if (known.length > 0 && known.every((other) => other.revision < revision)) {
      throw newer(`it needs ${name}`);
    }
    throw new BadReplay('other-rules', `The replay needs ${name}, which this Gridchomp lacks.`);
  }
  const level = stored.level && checkedLevel(stored.level);
  const pack = stored.pack && (yield* checkingPack(stored.pack));
  const game = storedGame(rules, { fingerprint, level, pack }, version);
  if (!game) {
    const message = `The replay was made on a copy of Gridchomp with other mazes or rules in ${name}. Watch it where it was made.`;
    throw new BadReplay('other-rules', message);
  }
  const setup = { ...game, startLevel, seed };
  check(wholeNumber(1, lastStartLevel(setup)), startLevel, 'startLevel');
  return setup;
}

function checkedLevel(value: unknown): Level {
  const { level, problems } = readLevelWith(null, value, {});
  return level ?? refuse('level', problems);
}

function* checkingPack(value: unknown): Work<Pack> {
  const { pack, problems } = yield* readingPackWith(null, value);
  return pack ?? refuse('pack', problems);
}

function refuse(part: string, problems: readonly Problem[]): never {
  const [error] = problems.filter(isError);
  if (error.code === 'newer-version') throw newer(`its ${part} is in a later format`);
  throw damaged(`Its ${part} can't be played. ${describeProblem(error)}`);
}

function newer(cause: string): BadReplay {
  return new BadReplay('newer', `The replay is from a newer Gridchomp: ${cause}.`);
}
