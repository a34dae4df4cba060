import { array, type InferOutput, looseObject, number, optional, record, string } from 'valibot';
import { Stored } from './stored';

/** A link can come from anyone, so what links bring must leave room for the player's own levels. */
export const MOST_COLLECTED = { games: 100, characters: 1_500_000 };

/** Only the outline is checked here. The pack reader judges the rest when one is opened. */
const entry = looseObject({
  pack: looseObject({
    title: optional(string()),
    levels: array(looseObject({ name: optional(string()), map: array(string()) })),
  }),
  addedAt: number(),
});

export type Collected = InferOutput<typeof entry>;

/** The packs and mazes that the player has opened, by an id that follows from their content. */
export const collection = new Stored<Record<string, Collected>>({
  name: 'collection',
  schema: record(string(), entry),
  fallback: {},
});

/** Lists the games by id, the latest first. */
export function listCollection(): [string, Collected][] {
  return Object.entries(collection.get()).sort(([, a], [, b]) => b.addedAt - a.addedAt);
}

/** Adds a game, unless it is there already. Returns why it won't stay, or '' if it will. */
export function collect(id: string, pack: object): string {
  const all = collection.get();
  if (!(id in all)) {
    const grown = { ...all, [id]: { pack, addedAt: Date.now() } as Collected };
    const { games, characters } = MOST_COLLECTED;
    if (Object.keys(grown).length > games || JSON.stringify(grown).length > characters) {
      return `Not kept: your collection holds ${games} games, or ${characters / 1e6} MB. Remove some, and open this one again.`;
    }
    collection.update(() => grown);
  }
  return collection.isSaved ? '' : "Not kept: this browser's storage is blocked or full.";
}

export function removeCollected(id: string): void {
  collection.update((all) => Object.fromEntries(Object.entries(all).filter(([key]) => key !== id)));
}
