// How each part of a backup joins what this browser has. `ours` is the browser's, and `theirs` the backup's.
import {
  difference,
  differenceBy,
  groupBy,
  isEqual,
  mapValues,
  omit,
  orderBy,
  partition,
  pick,
  pickBy,
  size,
  sum,
  sumBy,
  union,
  uniqBy,
} from 'lodash-es';
import { inKeyOrder } from '../../formats/key-order';
import { counted } from '../../formats/plural';
import { type BestReplay, MOST_REPLAY_CHARACTERS } from '../storage/best-replays';
import { type Collected, MOST_COLLECTED } from '../storage/collection';
import {
  type DailyResults,
  type DailyRun,
  mergeDailyResults,
  MOST_RUN_CHARACTERS,
} from '../storage/daily';
import { newDraftId, type SavedDraft } from '../storage/my-levels';
import { MOST_CLEAR_CHARACTERS, type OwnClear } from '../storage/own-clears';
import { bestTen, type ScoreEntry } from '../storage/scores';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings';

export interface Merged<T> {
  readonly value: T;
  /** What is new or better, such as "3 medals". It is empty only if the value is as it was. */
  readonly added: readonly string[];
  /** Sentences with more to know, such as what a limit has kept out. */
  readonly notes: readonly string[];
}

type ByKey<T> = Record<string, T>;

/** Adds the drafts that aren't there yet, and replaces none: two versions of one are both kept. */
export function mergeDrafts(
  ours: ByKey<SavedDraft>,
  theirs: ByKey<SavedDraft>,
): Merged<ByKey<SavedDraft>> {
  const known = new Set(Object.values(ours).map(contentOf));
  const added = Object.entries(theirs)
    .filter(([, draft]) => !known.has(contentOf(draft)))
    .map(([id, draft]) => [id in ours || !id.startsWith('draft-') ? newDraftId() : id, draft]);
  const value = { ...ours, ...Object.fromEntries(added) };
  return { value, added: some(added.length, 'level'), notes: [] };
}

function contentOf({ pack, levels }: SavedDraft): string {
  const mazes = levels.map(({ level, text, legendText }) => [level, text, legendText?.text]);
  return JSON.stringify(inKeyOrder([pack, mazes]));
}

export function mergeCollections(
  ours: ByKey<Collected>,
  theirs: ByKey<Collected>,
): Merged<ByKey<Collected>> {
  const { games, characters } = MOST_COLLECTED;
  const { value, taken, leftOut } = takeWhatFits(ours, theirs, {
    isBetter: () => false,
    timeOf: ({ addedAt }) => addedAt,
    // Each entry is followed by a comma or by the closing brace.
    sizeOf: (game, id) => JSON.stringify({ [id]: game }).length - '{'.length,
    mostSize: characters - '{'.length,
    mostEntries: games,
  });
  const notes = some(leftOut, 'game').map(
    (left) =>
      `Your collection is full, so ${left} stayed in the file. Remove some under Mazes, and restore again.`,
  );
  return { value, added: some(taken, 'collected game'), notes };
}

/** Makes each top ten from both. A game that is in both counts once, at its higher score. */
export function mergeScores(
  ours: ByKey<ScoreEntry[]>,
  theirs: ByKey<ScoreEntry[]>,
): Merged<ByKey<ScoreEntry[]>> {
  const counts = { added: 0, pushedOut: 0, tooLow: 0 };
  const topTens = mapValues(theirs, (offered, key) => {
    const had = ours[key] ?? [];
    const isSigned = ({ initials }: ScoreEntry): boolean => initials !== '';
    const both = orderBy([...had, ...offered], ['score', isSigned], ['desc', 'desc']);
    const best = bestTen(uniqBy(both, 'at'));
    const added = difference(best, had).length;
    counts.added += added;
    counts.tooLow += differenceBy(offered, best, had, 'at').length;
    if (added === 0) return ours[key];
    counts.pushedOut += differenceBy(had, best, 'at').length;
    return best;
  });
  const notes = [
    ...some(counts.pushedOut, 'score').map(
      (left) => `Better ones pushed ${left} from this browser out of a top ten.`,
    ),
    ...some(counts.tooLow, 'score').map((left) => `${left} in the file didn't make a top ten.`),
  ];
  return { value: { ...ours, ...defined(topTens) }, added: some(counts.added, 'score'), notes };
}

export function mergeMedals(
  ours: ByKey<string[]>,
  theirs: ByKey<string[]>,
): Merged<ByKey<string[]>> {
  const both = mapValues(theirs, (won, key) => union(ours[key], won));
  const added = sum(
    Object.entries(both).map(([key, won]) => difference(won, ours[key] ?? []).length),
  );
  return { value: { ...ours, ...both }, added: some(added, 'medal'), notes: [] };
}

export function mergeProgress(ours: ByKey<number>, theirs: ByKey<number>): Merged<ByKey<number>> {
  const further = pickBy(theirs, (level, key) => level > (ours[key] ?? 0));
  return { value: { ...ours, ...further }, added: some(size(further), 'unlocked maze'), notes: [] };
}

/** Replays rank as their scores do, so the one that stays belongs to the better entry of the top ten. */
export function mergeReplays(
  ours: ByKey<BestReplay>,
  theirs: ByKey<BestReplay>,
): Merged<ByKey<BestReplay>> {
  const { value, taken, leftOut } = takeWhatFits(ours, theirs, {
    // Of two saves of one game at one score, the longer goes further.
    isBetter: (a, b) => (a.score - b.score || b.at - a.at || a.link.length - b.link.length) > 0,
    timeOf: ({ at }) => at,
    sizeOf: ({ link }) => link.length,
    mostSize: MOST_REPLAY_CHARACTERS,
  });
  return { value, added: some(taken, 'best replay'), notes: noRoomFor(leftOut, 'best replay') };
}

/** Every day's result is merged. Only the runs to share have a limit. */
export function mergeDailies(ours: DailyResults, theirs: DailyResults): Merged<DailyResults> {
  const both = mergeDailyResults(ours, theirs);
  const runsOf = (days: DailyResults): ByKey<DailyRun> => defined(mapValues(days, 'run'));
  const { value: runs, leftOut } = takeWhatFits(runsOf(ours), runsOf(both), {
    isBetter: (a, b) => !isEqual(a, b),
    timeOf: ({ at }) => at,
    sizeOf: ({ link }) => link.length,
    mostSize: MOST_RUN_CHARACTERS,
  });
  const value = mapValues(both, (day, date) =>
    date in runs ? { ...day, run: runs[date] } : omit(day, 'run'),
  );
  const changed = Object.keys(value).filter((date) => !isEqual(value[date], ours[date]));
  const added = some(changed.length, 'daily result');
  return { value, added, notes: noRoomFor(leftOut, 'daily replay') };
}

export function mergeOwnClears(
  ours: ByKey<OwnClear>,
  theirs: ByKey<OwnClear>,
): Merged<ByKey<OwnClear>> {
  const { value, taken, leftOut } = takeWhatFits(ours, theirs, {
    isBetter: (a, b) => (a.livesLost - b.livesLost || a.levelTicks - b.levelTicks) < 0,
    timeOf: ({ at }) => at,
    sizeOf: (clear, key) => JSON.stringify([key, clear]).length,
    mostSize: MOST_CLEAR_CHARACTERS,
  });
  const noun = 'cleared playtest';
  return { value, added: some(taken, noun), notes: noRoomFor(leftOut, noun) };
}

/** What the player calls each setting. Those that share a name move together. */
const SETTING_NAMES: Readonly<ByKey<string>> = {
  muted: 'volume',
  volume: 'volume',
  speed: 'speed',
  smoothMotion: 'smooth motion',
  reducedFlashing: 'reduced flashing',
  highContrast: 'high contrast',
  keys: 'keys',
  editorShortcuts: 'letter keys in the editor',
  playerName: 'name in rooms',
};

/** A setting comes from the backup only if it is at its default in this browser. */
export function mergeSettings(ours: Settings, theirs: Settings): Merged<Settings> {
  const groups = groupBy(Object.keys(theirs), (key) => SETTING_NAMES[key] ?? key);
  const differ = (a: Settings, b: Settings, name: string): boolean =>
    groups[name].some((key) => !isEqual(a[key], b[key]));
  const offered = Object.keys(groups).filter(
    (name) => differ(theirs, DEFAULT_SETTINGS, name) && differ(theirs, ours, name),
  );
  const [kept, taken] = partition(offered, (name) => differ(ours, DEFAULT_SETTINGS, name));
  const keys = taken.flatMap((name) => groups[name]);
  return {
    value: { ...ours, ...pick(theirs, keys) },
    added: some(taken.length, 'setting'),
    notes: [
      ...(taken.length > 0 ? [`Settings from the backup: ${taken.join(', ')}.`] : []),
      ...(kept.length > 0 ? [`Settings that stay as you set them here: ${kept.join(', ')}.`] : []),
    ],
  };
}

interface Room<T> {
  isBetter(theirs: T, ours: T): boolean;
  timeOf(entry: T): number;
  sizeOf(entry: T, key: string): number;
  readonly mostSize: number;
  readonly mostEntries?: number;
}

/** Takes the new and the better entries, the latest first, and removes none of ours to make room. */
function takeWhatFits<T>(
  ours: ByKey<T>,
  theirs: ByKey<T>,
  { isBetter, timeOf, sizeOf, mostSize, mostEntries = Infinity }: Room<T>,
): { value: ByKey<T>; taken: number; leftOut: number } {
  const offers = Object.entries(theirs).flatMap(([key, entry]) => {
    const had: T | undefined = ours[key];
    if (had && !isBetter(entry, had)) return [];
    return { key, entry, growth: sizeOf(entry, key) - (had ? sizeOf(had, key) : 0) };
  });
  const all = new Map(Object.entries(ours));
  let used = sumBy([...all], ([key, entry]) => sizeOf(entry, key));
  let taken = 0;
  // Entries that free room go first, or a second restore would find room for more.
  for (const { key, entry, growth } of orderBy(offers, [
    ({ growth }) => growth > 0,
    ({ entry }) => -timeOf(entry),
  ])) {
    if (growth > 0 && used + growth > mostSize) continue;
    if (!all.has(key) && all.size >= mostEntries) continue;
    all.set(key, entry);
    used += growth;
    taken++;
  }
  return { value: Object.fromEntries(all), taken, leftOut: offers.length - taken };
}

function noRoomFor(count: number, noun: string): string[] {
  return some(count, noun).map((left) => `${left} stayed in the file, for lack of room.`);
}

/** A list of one phrase, such as "3 medals", or an empty list if the count is 0. */
function some(count: number, noun: string): string[] {
  return count > 0 ? [counted(count, noun)] : [];
}

function defined<T>(record: ByKey<T | undefined>): ByKey<T> {
  return pickBy(record, (value) => value !== undefined);
}
