import { site } from '../../site';

/** How long to wait before trying a refused write again. */
const RETRY_MS = 500;
const HELD_KEY = `${site.storageName}.held-history`;

interface Write {
  readonly method: 'pushState' | 'replaceState';
  readonly state: object;
  readonly url: string;
}

interface Move {
  readonly steps: number;
  /** Whether arriving calls `onArrival`, as it does when the player presses the browser's Back. */
  readonly isFollowed: boolean;
}

/**
 * Makes changes to the browser's history in order. Browsers limit how often it may be written: WebKit
 * and Firefox throw past their limit, and Chromium ignores the write. A refused write waits here, with
 * all later changes behind it, and is also kept in `sessionStorage` so that a reload doesn't lose it.
 */
export class HistoryWriter {
  private waiting: (Write | Move)[] = [];
  /** `history.go` takes effect later, and the changes after it wait until it has. */
  private moving: Move | null = null;
  private retry?: number;

  /** `onArrival` is called when the player goes to another entry. */
  constructor(onArrival: () => void) {
    window.addEventListener('popstate', () => {
      const isFollowed = this.moving?.isFollowed ?? true;
      this.moving = null;
      if (!isFollowed) return this.work();
      // The changes that were waiting were meant for the entry that the player has left.
      this.waiting = [];
      this.restoreHeld();
      onArrival();
    });
    this.restoreHeld();
  }

  write(method: Write['method'], state: object, url: string): void {
    const last = this.waiting.at(-1);
    // Of several writes to one entry, only the last counts.
    if (method === 'replaceState' && last && 'url' in last) {
      this.waiting[this.waiting.length - 1] = { ...last, state, url };
    } else this.waiting.push({ method, state, url });
    this.work();
  }

  go(steps: number, isFollowed = false): void {
    this.waiting.push({ steps, isFollowed });
    this.work();
  }

  private work(): void {
    clearTimeout(this.retry);
    while (!this.moving && this.waiting.length > 0) {
      const [change] = this.waiting;
      if ('steps' in change) {
        this.moving = change;
        history.go(change.steps);
      } else if (!tryWrite(change)) {
        if (change.method === 'replaceState') hold(change);
        this.retry = window.setTimeout(() => this.work(), RETRY_MS);
        return;
      }
      this.waiting.shift();
    }
  }

  /** Makes the write that was still held for the current entry when it was left or reloaded. */
  private restoreHeld(): void {
    const held = readHeld();
    if (held && held.stamp === history.state?.stamp) this.write(held.method, held.state, held.url);
  }
}

/** Each write has a stamp of its own, which shows whether it took effect and tells entries apart. */
function tryWrite({ method, state, url }: Write): boolean {
  const stamp = Math.random();
  try {
    history[method]({ ...state, stamp }, '', url);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
  }
  return history.state?.stamp === stamp;
}

function hold(write: Write): void {
  try {
    sessionStorage.setItem(
      HELD_KEY,
      JSON.stringify({ ...write, stamp: history.state?.stamp ?? 0 }),
    );
  } catch {
    // With storage blocked or full, the write still waits in memory.
  }
}

function readHeld(): (Write & { stamp: number }) | null {
  try {
    return JSON.parse(sessionStorage.getItem(HELD_KEY) ?? 'null');
  } catch {
    return null;
  }
}
