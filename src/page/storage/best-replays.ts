import { number, object, record, string } from 'valibot';
import { Stored } from './stored';

/** Replays must leave room for the player's levels, so the oldest are dropped past this size. */
export const MOST_REPLAY_CHARACTERS = 500_000;

export interface BestReplay {
  /** The start time and the score say which entry of the top ten the replay belongs to. */
  readonly at: number;
  readonly score: number;
  /** The replay, as a `#replay=` link. */
  readonly link: string;
}

/** The replay of each game's best score, by its `gameKey`. */
export const bestReplays = new Stored<Record<string, BestReplay>>({
  name: 'replays',
  schema: record(string(), object({ at: number(), score: number(), link: string() })),
  fallback: {},
});

export function saveBestReplay(key: string, replay: BestReplay): void {
  if (replay.link.length > MOST_REPLAY_CHARACTERS) return;
  bestReplays.update((all) => {
    const latestFirst = Object.entries({ ...all, [key]: replay }).sort(
      ([, a], [, b]) => b.at - a.at,
    );
    let characters = 0;
    return Object.fromEntries(
      latestFirst.filter(([, { link }]) => (characters += link.length) <= MOST_REPLAY_CHARACTERS),
    );
  });
}
