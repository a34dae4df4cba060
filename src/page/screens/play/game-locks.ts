// Tells which saved games are alive in other tabs. A tab holds a Web Lock for its game, which the
// browser releases when the tab closes or crashes. Plain HTTP has no locks, and blocked storage
// refuses them. No game is then known to be alive, and continuing one takes it from its tab.
import { noop } from 'lodash-es';
import { storageKey } from '../../storage/storage-key';

const PREFIX = storageKey('game.');
/** The key in `sessionStorage`, which outlasts a reload, of the id of this tab's last game. */
const TAB_KEY = storageKey('game');

let held: { id: string; release(): void } | undefined;
/** A lock takes a moment to go, and these must not pass for another tab's meanwhile. */
const ownIds = new Set<string>();

/** Marks a game as alive in this tab, in place of any other. */
export function holdGame(id: string): void {
  if (held?.id === id) return;
  releaseGame();
  const released = new Promise<void>((release) => (held = { id, release }));
  ownIds.add(id);
  locks()
    ?.request(PREFIX + id, () => released)
    .catch(noop);
  try {
    sessionStorage.setItem(TAB_KEY, id);
  } catch {
    // After a reload, the latest game is then offered, whichever tab it was in.
  }
}

export function releaseGame(): void {
  held?.release();
  held = undefined;
}

/** The id of the game that this tab played last, even before a reload. */
export function lastGameOfTab(): string | null {
  try {
    return sessionStorage.getItem(TAB_KEY);
  } catch {
    return null;
  }
}

export async function gamesAliveElsewhere(): Promise<string[]> {
  const snapshot = await locks()?.query().catch(noop);
  return (snapshot?.held ?? [])
    .filter(({ name, mode }) => mode === 'exclusive' && name?.startsWith(PREFIX))
    .map(({ name = '' }) => name.slice(PREFIX.length))
    .filter((id) => !ownIds.has(id));
}

/** Calls back once no tab holds a game, unless the signal aborts first. */
export function whenReleased(id: string, then: () => void, signal: AbortSignal): void {
  locks()
    ?.request(PREFIX + id, { mode: 'shared', signal }, noop)
    .then(then, noop);
}

/** Calls back only if it is certain that no other tab has the game. */
export function unlessAliveElsewhere(id: string, then: () => void): void {
  if (ownIds.has(id)) return then();
  const ifFree = (lock: Lock | null): unknown => lock && then();
  locks()
    ?.request(PREFIX + id, { mode: 'shared', ifAvailable: true }, ifFree)
    .catch(noop);
}

function locks(): LockManager | undefined {
  return navigator.locks;
}
