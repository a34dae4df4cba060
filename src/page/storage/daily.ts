import { mapValues, mergeWith, omit, orderBy, sortBy, union } from 'lodash-es';
import {
  array,
  boolean,
  type InferOutput,
  number,
  object,
  optional,
  parse,
  record,
  string,
} from 'valibot';
import { Stored } from './stored';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** Runs must leave room for the player's levels, so the oldest are dropped past this size. */
export const MOST_RUN_CHARACTERS = 300_000;

/** One game of a day: its `#replay=` link, and the facts of the game in that link. */
const run = object({
  /** When the game began, in milliseconds since 1970. */
  at: number(),
  score: number(),
  cleared: boolean(),
  medals: array(string()),
  /** The ticks of play. */
  ticks: number(),
  /** Tells the later of two saves of one game. */
  lastTick: number(),
  slowed: boolean(),
  link: string(),
});
export type DailyRun = InferOutput<typeof run>;

const result = object({
  /** The best ranked score, on the day or later, or 0. */
  score: number(),
  /** A game that began on the day itself cleared the maze. Only this counts for the streak. */
  cleared: boolean(),
  clearedLater: boolean(),
  /** When each game began, earliest first. A game that is saved again is thus counted once. */
  tries: array(number()),
  /** The day was also played before tries were counted, so their number is unknown. */
  hasUncountedTries: boolean(),
  /** The game to share. */
  run: optional(run),
});
export type DailyResult = InferOutput<typeof result>;

/** The current version of the daily records: a result for each UTC date that has been played. */
export const dailySchema = record(string(), result);
export type DailyResults = InferOutput<typeof dailySchema>;

const UNPLAYED: DailyResult = {
  score: 0,
  cleared: false,
  clearedLater: false,
  tries: [],
  hasUncountedTries: false,
};

/** Version 1 had only each day's best score, and whether the maze was cleared on that day. */
function fromVersion1(data: unknown): DailyResults {
  const days = parse(record(string(), object({ score: number(), cleared: boolean() })), data);
  return mapValues(days, (old) => ({ ...UNPLAYED, ...old, hasUncountedTries: true }));
}

export const dailyResults = new Stored<DailyResults>({
  name: 'daily',
  schema: dailySchema,
  fallback: {},
  migrations: [fromVersion1],
});

/** Keeps the better of everything. The order doesn't matter, and merging again changes nothing. */
export function mergeDailyResults(ours: DailyResults, theirs: DailyResults): DailyResults {
  return mergeWith({ ...ours }, theirs, (a: DailyResult | undefined, b: DailyResult) =>
    a ? mergeDay(a, b) : b,
  );
}

function mergeDay(a: DailyResult, b: DailyResult): DailyResult {
  const run = a.run && b.run ? betterRun(a.run, b.run) : (a.run ?? b.run);
  return {
    score: Math.max(a.score, b.score),
    cleared: a.cleared || b.cleared,
    clearedLater: a.clearedLater || b.clearedLater,
    tries: sortBy(union(a.tries, b.tries)),
    hasUncountedTries: a.hasUncountedTries || b.hasUncountedTries,
    ...(run && { run }),
  };
}

/** A clear comes first, then full speed, then the score. A tie goes to the earlier game, as last saved. */
function betterRun(a: DailyRun, b: DailyRun): DailyRun {
  return orderBy(
    [a, b],
    ['cleared', 'slowed', 'score', 'at', 'lastTick', (run) => JSON.stringify(run)],
    ['desc', 'asc', 'desc', 'asc', 'desc', 'desc'],
  )[0];
}

/** The UTC date of a time, as YYYY-MM-DD. */
export function dateAt(time = Date.now()): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

export function wasPlayed(date: string): boolean {
  return date in dailyResults.get();
}

export function dailyResult(date: string): DailyResult {
  return dailyResults.get()[date] ?? UNPLAYED;
}

/** What one game has come to so far. `score` is its ranked score, or 0. */
export interface DailyTry {
  readonly at: number;
  readonly score: number;
  readonly cleared: boolean;
  readonly run?: DailyRun;
  /** The game began on its day, but was continued too long after it. */
  readonly isLate?: boolean;
}

/** A game may be saved any number of times. One that began after its day leaves the streak alone. */
export function saveDailyTry(date: string, { at, score, cleared, run, isLate }: DailyTry): void {
  const clear = dateAt(at) === date && !isLate ? { cleared } : { clearedLater: cleared };
  const tried = { ...UNPLAYED, ...clear, score, tries: [at], ...(run && { run }) };
  dailyResults.update((all) => withRoomForLevels(mergeDailyResults(all, { [date]: tried })));
}

function withRoomForLevels(all: DailyResults): DailyResults {
  const latestFirst = orderBy(Object.values(all), ({ run }) => run?.at ?? 0, 'desc');
  let characters = 0;
  const dropped = latestFirst.filter(
    ({ run }) => run && (characters += run.link.length) > MOST_RUN_CHARACTERS,
  );
  return mapValues(all, (day) => (dropped.includes(day) ? omit(day, 'run') : day));
}

/** The days in a row that are cleared, up to a date. Until that day is over, it breaks nothing. */
export function streakOn(date: string): number {
  const results = dailyResults.get();
  const wasCleared = (daysAgo: number): boolean => results[addDays(date, -daysAgo)]?.cleared;
  let before = 0;
  while (wasCleared(before + 1)) before++;
  return before + (wasCleared(0) ? 1 : 0);
}
