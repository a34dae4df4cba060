import { mapValues } from 'lodash-es';
import { array, type InferOutput, number, object, parse, record, string } from 'valibot';
import { ownPack } from '../../engine/setup';
import { gameKey } from '../../formats/content-key';
import { findRuleSet } from '../../rules/rule-sets';
import { Stored } from './stored';

const TOP_TEN = 10;

/** `at` is when the game began, in milliseconds since 1970. It also tells games apart. */
const entry = object({ initials: string(), score: number(), level: number(), at: number() });
export type ScoreEntry = InferOutput<typeof entry>;

const schema = record(string(), array(entry));
type Scores = InferOutput<typeof schema>;

/** Version 1 had a top ten for each rule set's own mazes, under its id. */
function fromVersion1(data: unknown): Scores {
  return Object.fromEntries(
    Object.entries(parse(schema, data)).map(([id, entries]) => {
      const rules = findRuleSet(id);
      return [rules ? gameKey({ rules, pack: ownPack(rules) }) : id, entries];
    }),
  );
}

/** A top ten for each game and each maze, best first, by the keys of `formats/content-key.ts`. */
export const scores = new Stored<Scores>({
  name: 'scores',
  schema,
  fallback: {},
  migrations: [fromVersion1],
});

export function topTen(key: string): ScoreEntry[] {
  return bestTen(scores.get()[key] ?? []);
}

/** A tie goes to the earlier game. */
export function bestTen(entries: readonly ScoreEntry[]): ScoreEntry[] {
  return entries.toSorted((a, b) => b.score - a.score || a.at - b.at).slice(0, TOP_TEN);
}

export function bestScore(key: string): number {
  return topTen(key).at(0)?.score ?? 0;
}

/** The initials last entered, to offer again. */
export function lastInitials(): string {
  const entries = Object.values(scores.get()).flat();
  return entries.sort((a, b) => b.at - a.at).at(0)?.initials ?? '';
}

/** Adds an entry, or replaces the one of the same game, if it makes the top ten. */
export function saveScore(key: string, saved: ScoreEntry): void {
  const ranked = bestTen([...topTen(key).filter(({ at }) => at !== saved.at), saved]);
  if (saved.score > 0 && ranked.includes(saved)) {
    scores.update((all) => ({ ...all, [key]: ranked }));
  }
}

/** Puts initials on one game's entries: its own, and those of its mazes. */
export function signScores(at: number, initials: string): void {
  const sign = (one: ScoreEntry): ScoreEntry => (one.at === at ? { ...one, initials } : one);
  scores.update((all) => mapValues(all, (entries) => entries.map(sign)));
}
