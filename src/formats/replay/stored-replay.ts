import { OPENING_TICKS } from '../../engine/fresh-state';
import type { Setup } from '../../engine/game';
import type { Level } from '../../engine/level';
import { MAX_SEED } from '../../engine/random';
import { DIRECTION_NAMES, type DirectionName, directionNamed } from '../../maze/direction';
import { MAX_GHOSTS } from '../../maze/limits';
import { describeProblem, isError } from '../../maze/problem';
import { type Check, isObject, must, numberFrom, objectOf, oneOf, quote } from '../checks';
import { readLevelObject } from '../level';
import { findRevision, REVISIONS } from '../../rules/revisions';
import { BadReplay, checkSize, damaged, MAX_ENDLESS_LEVEL, MAX_TICKS } from './faults';
import { fingerprintOf } from './fingerprint';
import type { Replay, Result } from './replay';

export const FORMAT = 'gridchomp-replay';
export const VERSION = 1;
export const FIRST_TICK = -OPENING_TICKS;

export type StoredInput = readonly [tick: number, seat: number, direction: DirectionName | null];

/** A replay as plain data: what a file holds, and what a link unpacks to. */
export interface StoredReplay {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly rules: string;
  readonly revision: number;
  readonly fingerprint: string;
  readonly level?: Level;
  readonly startLevel: number;
  readonly seed: number;
  readonly assisted: boolean;
  readonly lastTick: number;
  readonly result: Result;
  readonly inputs: readonly StoredInput[];
}

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): Check =>
  numberFrom(least, most, { whole: true });
const digest = must(
  'eight hex digits',
  (value) => typeof value === 'string' && /^[\da-f]{8}$/.test(value),
);

const RESULT_FIELDS: Record<keyof Result, Check> = {
  phase: oneOf(['ready', 'playing', 'dying', 'cleared', 'won', 'lost']),
  level: whole(1),
  score: whole(0),
  lives: whole(0),
  remaining: whole(0),
  positions: digest,
};

const FIELDS: Record<keyof StoredReplay, Check> = {
  format: oneOf([FORMAT]),
  version: must(String(VERSION), (value) => value === VERSION),
  rules: must("a rule set's id", (value) => typeof value === 'string'),
  revision: whole(1),
  fingerprint: digest,
  level: must('a level', isObject),
  startLevel: whole(1, MAX_ENDLESS_LEVEL),
  seed: whole(0, MAX_SEED),
  assisted: must('true or false', (value) => typeof value === 'boolean'),
  lastTick: whole(FIRST_TICK - 1, MAX_TICKS - 1),
  result: objectOf(RESULT_FIELDS, Object.keys(RESULT_FIELDS)),
  inputs: must('a list', Array.isArray),
};
const REQUIRED = Object.keys(FIELDS).filter((name) => name !== 'level');

export function toStored({ setup, inputs, lastTick, assisted, result }: Replay): StoredReplay {
  const { rules, level, startLevel, seed } = setup;
  return {
    format: FORMAT,
    version: VERSION,
    rules: rules.id,
    revision: rules.revision,
    fingerprint: fingerprintOf(setup),
    level,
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
  };
}

/** Checks a value that claims to be a replay, and finds its rules. Throws `BadReplay`. */
export function fromStored(value: Record<string, unknown>, revisions = REVISIONS): Replay {
  // In a version that we don't know, nothing else can be judged.
  checkVersion(value.version);
  checkSize({
    inputs: Array.isArray(value.inputs) ? value.inputs.length : 0,
    lastTick: typeof value.lastTick === 'number' ? value.lastTick : 0,
  });
  const [problem] = objectOf(FIELDS, REQUIRED)(value, '');
  if (problem) throw damaged(problem.message);
  const stored = value as unknown as StoredReplay;
  checkInputs(stored);
  const { lastTick, assisted, result } = stored;
  const inputs = stored.inputs.map(([tick, seat, name]) => ({
    tick,
    seat,
    direction: directionNamed(name ?? '') ?? null,
  }));
  return { setup: setupOf(stored, revisions), inputs, lastTick, assisted, result };
}

export function checkVersion(version: unknown): void {
  if (typeof version !== 'number' || version <= VERSION) return;
  throw newer(`it is version ${version}, and this one reads version ${VERSION}`);
}

function checkInputs({ inputs, lastTick }: StoredReplay): void {
  const direction = oneOf(DIRECTION_NAMES);
  const seat = whole(0, MAX_GHOSTS);
  let earliest = FIRST_TICK;
  for (const [index, input] of inputs.entries()) {
    const path = `inputs[${index}]`;
    if (!Array.isArray(input) || input.length !== 3) {
      throw damaged(`${path} must be [tick, seat, direction], not ${quote(input)}.`);
    }
    const [problem] = [
      ...whole(earliest, lastTick)(input[0], `The tick of ${path}`),
      ...seat(input[1], `The seat of ${path}`),
      ...(input[2] === null ? [] : direction(input[2], `The direction of ${path}`)),
    ];
    if (problem) throw damaged(problem.message);
    earliest = input[0];
  }
}

function setupOf(stored: StoredReplay, revisions: typeof REVISIONS): Setup {
  const { revision, startLevel, seed } = stored;
  const name = `revision ${revision} of the rule set ${quote(stored.rules)}`;
  const rules = findRevision(stored.rules, revision, revisions);
  if (!rules) {
    const known = revisions.filter(({ id }) => id === stored.rules);
    if (known.length > 0 && known.every((other) => other.revision < revision)) {
      throw newer(`it needs ${name}`);
    }
    throw new BadReplay('other-rules', `The replay needs ${name}, which this Gridchomp lacks.`);
  }
  const setup = { rules, level: stored.level && checkedLevel(stored.level), startLevel, seed };
  if (fingerprintOf(setup) !== stored.fingerprint) {
    const message = `The replay was made on a copy of Gridchomp with other mazes or rules in ${name}. Watch it where it was made.`;
    throw new BadReplay('other-rules', message);
  }
  const [problem] = whole(1, rules.lastLevel ?? MAX_ENDLESS_LEVEL)(startLevel, 'startLevel');
  if (problem) throw damaged(problem.message);
  return setup;
}

function checkedLevel(value: unknown): Level {
  const { level, problems } = readLevelObject(value);
  if (level) return level;
  const [error] = problems.filter(isError);
  if (error.code === 'newer-version') throw newer('its level is in a later format');
  throw damaged(`Its level can't be played. ${describeProblem(error)}`);
}

function newer(cause: string): BadReplay {
  return new BadReplay('newer', `The replay is from a newer Gridchomp: ${cause}.`);
}
