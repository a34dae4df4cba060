import { number, record, string } from 'valibot';
import { Stored } from './stored';

/**
 * The level that was reached by a clear that won no medal, under the cleared maze's `mazeKey`.
 * An older release stored a game's highest level here, under its name: see `older-records.ts`.
 */
export const progress = new Stored<Record<string, number>>({
  name: 'progress',
  schema: record(string(), number()),
  fallback: {},
});

/** Unlocks the maze after the one that has this key and this number. */
export function unlockNextMaze(key: string, level: number): void {
  if (!(key in progress.get())) progress.update((all) => ({ ...all, [key]: level + 1 }));
}
