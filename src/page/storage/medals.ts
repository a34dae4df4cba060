import { array, record, string } from 'valibot';
import type { Medal } from '../../engine/medals';
import { Stored } from './stored';

/** The medals of each maze, by its `mazeKey`. Clearing a maze also unlocks the next. */
export const medals = new Stored<Record<string, string[]>>({
  name: 'medals',
  schema: record(string(), array(string())),
  fallback: {},
});

export function medalsOf(key: string): string[] {
  return medals.get()[key] ?? [];
}

/** A medal is never taken back, so the three may be won in different games. */
export function awardMedals(key: string, won: readonly Medal[]): void {
  const had = medalsOf(key);
  const added = won.filter((medal) => !had.includes(medal));
  if (added.length > 0) medals.update((all) => ({ ...all, [key]: [...had, ...added] }));
}
