import { number, record, string } from 'valibot';
import { Stored } from './stored';

/** The highest level reached under each rule set. */
const progress = new Stored<Record<string, number>>({
  name: 'progress',
  schema: record(string(), number()),
  fallback: {},
});

export function levelReached(rulesId: string): number {
  return Math.max(1, progress.get()[rulesId] ?? 1);
}

export function reachLevel(rulesId: string, level: number): void {
  if (level > levelReached(rulesId)) progress.update((all) => ({ ...all, [rulesId]: level }));
}
