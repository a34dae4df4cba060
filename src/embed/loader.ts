import { readElementGame } from './element-setup';
import type { GuestGame } from './guest-game';
import { textInside } from './text-inside';

/** Follows an element's text and attributes, and gives its game what they describe. */
export class Loader {
  private readonly textObserver = new MutationObserver(() => this.startAfresh());
  private loading = new AbortController();
  /** Whether there is a change that hasn't been read yet. */
  private isBehind = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly game: GuestGame,
  ) {
    this.textObserver.observe(element, { childList: true, characterData: true, subtree: true });
    this.startAfresh();
  }

  /** Drops the game now, and reads the next one when the page's script has made all its changes. */
  startAfresh(): void {
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    this.isBehind = true;
    this.game.clear();
    queueMicrotask(() => this.catchUp());
    document.addEventListener('readystatechange', () => this.catchUp(), { signal });
  }

  /** Reads any change at once, so that a script's next line finds the game that it has just given. */
  catchUp(): void {
    if (this.textObserver.takeRecords().length > 0) this.startAfresh();
    const { element, game } = this;
    if (!this.isBehind || (!element.hasAttribute('src') && isBeingParsed(element))) return;
    this.isBehind = false;
    const { signal } = this.loading;
    const [src, rules, seed] = ['src', 'rules', 'seed'].map((name) =>
      element.getAttribute(name)?.trim(),
    );
    const read = readElementGame({ ...textInside(element), src, rules, seed }, signal);
    if (read instanceof Promise) void read.then((setup) => signal.aborted || game.show(setup));
    else game.show(read);
  }

  stop(): void {
    this.isBehind = false;
    this.loading.abort();
    this.textObserver.disconnect();
  }
}

/** Whether some of an element's text may not have arrived. The parser has finished all before a script that it runs. */
function isBeingParsed(element: HTMLElement): boolean {
  const script = document.currentScript;
  const isParserWaiting = script instanceof HTMLScriptElement && !script.async;
  return document.readyState === 'loading' && !element.nextSibling && !isParserWaiting;
}
