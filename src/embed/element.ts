// Importing this file defines <grid-chomp>. See docs/element.md.
import { GuestGame } from './guest-game';
import { readElementGame } from './element-setup';
import { textInside } from './text-inside';

/** The text of styles/element.css. The build fills this in. */
declare const ELEMENT_CSS: string;

/** Follows its attributes and its text, and keeps a game in its shadow root while it is on a page. */
class GridChomp extends HTMLElement {
  static readonly observedAttributes = ['src', 'rules', 'seed', 'muted'];
  private readonly shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
  private readonly textObserver = new MutationObserver(() => this.load());
  private game: GuestGame | null = null;
  private loading = new AbortController();

  connectedCallback(): void {
    // A callback can come late, after the element has been moved or removed again.
    if (this.game || !this.isConnected) return;
    // A sheet works only in the document that it was made for.
    const styles = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    styles.replaceSync(ELEMENT_CSS);
    this.shadow.adoptedStyleSheets = [styles];
    this.game = new GuestGame(this.shadow, {
      onPhase: (phase) => (this.dataset.phase = phase),
      onEvent: (name, detail) =>
        this.dispatchEvent(
          new CustomEvent(`gridchomp-${name}`, { detail, bubbles: true, composed: true }),
        ),
      toggleMute: () => this.toggleAttribute('muted'),
    });
    this.game.setMuted(this.hasAttribute('muted'));
    this.textObserver.observe(this, { childList: true, characterData: true, subtree: true });
    this.load();
  }

  disconnectedCallback(): void {
    this.loading.abort();
    this.textObserver.disconnect();
    this.game?.destroy();
    this.game = null;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === 'muted') this.game?.setMuted(value !== null);
    else if (value !== before) this.load();
  }

  private load(): void {
    const { game } = this;
    if (!game) return;
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    // While the page is being parsed, the text inside may not all be there yet.
    if (document.readyState === 'loading' && !this.nextSibling && !this.hasAttribute('src')) {
      return document.addEventListener('readystatechange', () => this.load(), { signal });
    }
    const [src, rules, seed] = ['src', 'rules', 'seed'].map((name) =>
      this.getAttribute(name)?.trim(),
    );
    game.clear();
    void readElementGame({ ...textInside(this), src, rules, seed }, signal).then(
      (setup) => signal.aborted || game.show(setup),
    );
  }
}

// A page may load the script twice.
if (!customElements.get('grid-chomp')) customElements.define('grid-chomp', GridChomp);
