import { number, record, string } from 'valibot';
import { Stored } from './stored';

/** The highest level reached in each game: a rule set's own mazes go by its id, and a pack by its source. */
const progress = new Stored<Record<string, number>>({
  name: 'progress',
  schema: record(string(), number()),
  fallback: {},
});

export function levelReached(game: string): number {
  return Math.max(1, progress.get()[game] ?? 1);
}

export function reachLevel(game: string, level: number): void {
  if (level > levelReached(game)) progress.update((all) => ({ ...all, [game]: level }));
}
