import { pickBy } from 'lodash-es';
import { bestReplays } from '../storage/best-replays';
import { collection } from '../storage/collection';
import { dailyResults } from '../storage/daily';
import { medals } from '../storage/medals';
import { myLevels } from '../storage/my-levels';
import { ownClears } from '../storage/own-clears';
import { progress } from '../storage/progress';
import { scores } from '../storage/scores';
import { settings } from '../storage/settings';
import type { StoredName } from '../storage/storage-key';
import type { Stored } from '../storage/stored';
import {
  mergeCollections,
  mergeDailies,
  type Merged,
  mergeDrafts,
  mergeMedals,
  mergeOwnClears,
  mergeProgress,
  mergeReplays,
  mergeScores,
  mergeSettings,
} from './merges';

/** A stored value that a backup holds. */
export interface Part<T = unknown> {
  readonly stored: Pick<Stored<T>, 'version' | 'get' | 'upgrade' | 'tryToSave'>;
  merge(ours: T, theirs: T): Merged<T>;
}

const STAYS_OUT = null;

function part<T>(stored: Stored<T>, merge: Part<T>['merge']): Part {
  return { stored, merge };
}

/** Every stored value needs a row, so a new one doesn't compile until it is put in or kept out. */
const DECISIONS: Readonly<Record<StoredName, Part | typeof STAYS_OUT>> = {
  levels: part(myLevels, mergeDrafts),
  playtests: part(ownClears, mergeOwnClears),
  collection: part(collection, mergeCollections),
  scores: part(scores, mergeScores),
  medals: part(medals, mergeMedals),
  progress: part(progress, mergeProgress),
  daily: part(dailyResults, mergeDailies),
  replays: part(bestReplays, mergeReplays),
  settings: part(settings, mergeSettings),
  // Whoever had these could act as the player.
  sessions: STAYS_OUT,
  rooms: STAYS_OUT,
  // These belong to a sign-in, and two browsers would both send them.
  outbox: STAYS_OUT,
  outcomes: STAYS_OUT,
  // These say only where this browser left off.
  choice: STAYS_OUT,
  persistence: STAYS_OUT,
  unfinished: STAYS_OUT,
  continued: STAYS_OUT,
};

/** The parts of a backup, by their stored names. Nothing else is written to one, or read from one. */
export const PARTS: ReadonlyMap<string, Part> = new Map(
  Object.entries(pickBy(DECISIONS, (decision) => decision !== STAYS_OUT)),
);
