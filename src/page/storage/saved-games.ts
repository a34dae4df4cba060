import { differenceBy, sortBy } from 'lodash-es';
import * as v from 'valibot';
import { type Medal, MEDALS } from '../../engine/medals';
import { Stored } from './stored';
import { StoredEntries } from './stored-entries';

/** Unfinished games must leave room for the player's levels, so the oldest are dropped past these. */
export const MOST_SAVED_GAMES = 8;
export const MOST_SAVED_CHARACTERS = 500_000;
const MOST_CONTINUED_IDS = 50;

const whole = v.pipe(v.number(), v.safeInteger());
const time = v.pipe(whole, v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
const medal = v.picklist(Object.keys(MEDALS) as Medal[]);

/** What a game has been given so far. Playing its presses again can't tell when it was slowed. */
const earned = v.object({
  /** When the game began, which also names its entries in the top tens. */
  at: time,
  /** When a daily was continued, if that was too late for it to count for its day. */
  lateAt: v.optional(time),
  rankedScore: whole,
  medals: v.array(v.tuple([whole, v.array(medal)])),
  scoreAtStart: v.array(v.tuple([whole, whole])),
});
export type Earned = v.InferOutput<typeof earned>;

/** All that is settled when a game begins. */
const opening = v.object({
  /** The setup, as the link of a replay with no presses. It holds the mazes, so no edit reaches them. */
  link: v.string(),
  name: v.string(),
  /** The game's `gameKey`. */
  key: v.string(),
  hasSeveralMazes: v.boolean(),
  /** The game was one of the site's own. */
  isOfSite: v.boolean(),
  isPractice: v.boolean(),
  firstLevel: v.pipe(whole, v.minValue(1)),
  /** The seed that was asked for, if it wasn't left to chance. */
  seed: v.optional(whole),
  day: v.optional(v.pipe(v.string(), v.isoDate())),
  /** After midnight, playing again starts the new day's maze. */
  followsToday: v.optional(v.boolean()),
  rival: v.optional(v.object({ initials: v.string(), score: whole, link: v.string() })),
});
export type Opening = v.InferOutput<typeof opening>;

const savedGame = v.object({
  /** A game takes a new id each time that it is continued, so only one page ever writes under an id. */
  id: v.string(),
  savedAt: time,
  opening,
  /** The presses as a replay's link holds them, in base64. */
  presses: v.string(),
  lastTick: whole,
  assisted: v.boolean(),
  level: whole,
  score: whole,
  /** A digest of how the game stood, which playing the presses again must arrive at. */
  check: v.string(),
  earned,
});
export type SavedGame = v.InferOutput<typeof savedGame>;

/** The unfinished games of all tabs. Tabs save at any moment, and all at once as a window closes. */
export const savedGames = new StoredEntries<SavedGame>({ name: 'unfinished', schema: savedGame });

/** The ids that have been given up by continuing. Only a press of Continue writes this, so tabs can share it. */
export const continuedGames = new Stored<string[]>({
  name: 'continued',
  schema: v.array(v.string()),
  fallback: [],
});

export function latestSavedFirst(): SavedGame[] {
  return latestFirst(savedGames.all());
}

/**
 * Stores a game in place of its earlier self, or of the one that it continues. Returns false if it
 * is too large, and then keeps neither, since continuing an earlier save would undo what came after.
 */
export function saveGame(game: SavedGame, continues?: string): boolean {
  const fits = sizeOf(game) <= MOST_SAVED_CHARACTERS;
  const all = savedGames.all();
  const others = latestFirst(all).filter(({ id }) => id !== game.id && id !== continues);
  let characters = 0;
  const kept = [...(fits ? [game] : []), ...others]
    .filter((one) => (characters += sizeOf(one)) <= MOST_SAVED_CHARACTERS)
    .slice(0, MOST_SAVED_GAMES);
  for (const { id } of differenceBy(all, kept, 'id')) savedGames.remove(id);
  if (fits) savedGames.set(game.id, game);
  if (continues) continuedGames.update((ids) => [...ids, continues].slice(-MOST_CONTINUED_IDS));
  return fits;
}

export function dropSavedGame(id: string): void {
  savedGames.remove(id);
}

export function wasContinued(id: string): boolean {
  return continuedGames.get().includes(id);
}

/** A tab may save once more at the instant that its game is continued in another, and that save is left out. */
function latestFirst(games: readonly SavedGame[]): SavedGame[] {
  const current = games.filter(({ id }) => !wasContinued(id));
  return sortBy(current, ({ savedAt }) => -savedAt);
}

function sizeOf(game: SavedGame): number {
  return JSON.stringify(game).length;
}
