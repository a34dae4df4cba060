import { array, type InferOutput, number, object, record, string } from 'valibot';
import { Stored } from './stored';

const TOP_TEN = 10;

/** `at` is when the game ended, in milliseconds since 1970. It also tells entries apart. */
const entry = object({ initials: string(), score: number(), level: number(), at: number() });
export type ScoreEntry = InferOutput<typeof entry>;

/** A top ten for each rule set, best first. */
export const scores = new Stored<Record<string, ScoreEntry[]>>({
  name: 'scores',
  schema: record(string(), array(entry)),
  fallback: {},
});

export function topTen(rulesId: string): ScoreEntry[] {
  return bestTen(scores.get()[rulesId] ?? []);
}

/** A tie goes to the earlier game. */
function bestTen(entries: readonly ScoreEntry[]): ScoreEntry[] {
  return entries.toSorted((a, b) => b.score - a.score || a.at - b.at).slice(0, TOP_TEN);
}

export function bestScore(rulesId: string): number {
  return topTen(rulesId).at(0)?.score ?? 0;
}

/** The initials last entered, to offer again. */
export function lastInitials(): string {
  const entries = Object.values(scores.get()).flat();
  return entries.sort((a, b) => b.at - a.at).at(0)?.initials ?? '';
}

/** Adds an entry, or replaces the one of the same game. False if it misses the top ten. */
export function saveScore(rulesId: string, saved: ScoreEntry): boolean {
  const ranked = bestTen([...topTen(rulesId).filter(({ at }) => at !== saved.at), saved]);
  if (saved.score === 0 || !ranked.includes(saved)) return false;
  scores.update((all) => ({ ...all, [rulesId]: ranked }));
  return true;
}
