import { isEmpty, uniqBy } from 'lodash-es';
import { nullable, number, object } from 'valibot';
import { DAY_MS } from './daily';
import { medals } from './medals';
import { myLevels } from './my-levels';
import { progress } from './progress';
import { scores } from './scores';
import { Stored } from './stored';

/** Firefox puts the question to the player. Others decide alone, and may agree once a site is visited often. */
const ASK_AGAIN_MS = 30 * DAY_MS;
const GAMES_WORTH_KEEPING = 5;

const lastRequest = new Stored<{ askedAt: number } | null>({
  name: 'persistence',
  schema: nullable(object({ askedAt: number() })),
  fallback: null,
});

/**
 * Asks the browser not to clear the site's storage, once that holds something to lose. The browser
 * may show a prompt, so call it only while no game is being played.
 */
export function askToKeepStorage(): void {
  // A page that has just loaded asks nothing. On plain HTTP there is no `navigator.storage`.
  if (!navigator.userActivation?.hasBeenActive || !navigator.storage?.persist) return;
  const last = lastRequest.get();
  if ((last && Date.now() - last.askedAt < ASK_AGAIN_MS) || !hasSomethingToLose()) return;
  // A request that couldn't be remembered would be made again and again.
  if (lastRequest.tryToSave({ askedAt: Date.now() })) navigator.storage.persist().catch(() => {});
}

function hasSomethingToLose(): boolean {
  const games = uniqBy(Object.values(scores.get()).flat(), 'at');
  return (
    games.length >= GAMES_WORTH_KEEPING ||
    [medals, progress, myLevels].some((stored) => !isEmpty(stored.get()))
  );
}
