// Importing this file defines <grid-chomp>. See docs/element.md.
import { isNil } from 'lodash-es';
import type { Report } from '../engine/report';
import { quote } from '../formats/checks';
import { DIRECTION_NAMES, type DirectionName } from '../maze/direction';
import type { Agents } from './agent-game';
import type { GridChompElement } from './element-types';
import { GuestGame, type Orders } from './guest-game';
import { directionIn } from './library/arguments';
import type { Bot, GhostTarget } from './library/library-game';
import { Loader } from './loader';
import { PageEvents } from './page-events';

/** The text of styles/element.css. The build fills this in. */
declare const ELEMENT_CSS: string;

/** Takes a page's orders, and keeps a game in its shadow root while it is on a page. */
class GridChomp extends HTMLElement implements GridChompElement {
  static readonly observedAttributes = ['src', 'rules', 'seed', 'muted', 'routes'];
  readonly #shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #orders: Orders = {
    bot: null,
    ghostTarget: null,
    showsRoutes: false,
    isStartDue: false,
    direction: null,
  };
  readonly #events = new PageEvents(this);
  #game: GuestGame | null = null;
  #loader: Loader | null = null;

  constructor() {
    super();
    // A property that was set before this script ran would hide its accessor.
    for (const name of ['bot', 'ghostTarget'] as const) {
      const early: unknown = this[name];
      Reflect.deleteProperty(this, name);
      try {
        this.#setAgent(name, early);
      } catch (error) {
        console.error(error);
      }
    }
  }

  get bot(): Bot | null {
    return this.#orders.bot;
  }

  set bot(bot: Bot | null | undefined) {
    this.#setAgent('bot', bot);
  }

  get ghostTarget(): GhostTarget | null {
    return this.#orders.ghostTarget;
  }

  set ghostTarget(ghostTarget: GhostTarget | null | undefined) {
    this.#setAgent('ghostTarget', ghostTarget);
  }

  start(): void {
    this.#loader?.catchUp();
    if (this.#game) this.#game.play('script');
    else this.#orders.isStartDue = true;
  }

  pause(): void {
    this.#orders.isStartDue = false;
    this.#game?.pause();
  }

  steer(name: DirectionName): void {
    const direction = directionIn(name, 'The direction');
    if (direction === undefined) {
      throw new TypeError(`steer needs a direction. Use ${DIRECTION_NAMES.join(', ')}.`);
    }
    this.#loader?.catchUp();
    if (this.#game) this.#game.press(direction);
    else this.#orders.direction = direction;
  }

  report(): Report | null {
    this.#loader?.catchUp();
    return this.#game?.report() ?? null;
  }

  connectedCallback(): void {
    // A callback can come late, after the element has been moved or removed again.
    if (this.#game || !this.isConnected) return;
    // A sheet works only in the document that it was made for.
    const styles = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    styles.replaceSync(ELEMENT_CSS);
    this.#shadow.adoptedStyleSheets = [styles];
    this.#game = new GuestGame(this.#shadow, this.#orders, this.#events, {
      onPhase: (phase) => (this.dataset.phase = phase),
      toggleMute: () => this.toggleAttribute('muted'),
    });
    this.#game.setMuted(this.hasAttribute('muted'));
    this.#loader = new Loader(this, this.#game);
  }

  disconnectedCallback(): void {
    this.#loader?.stop();
    this.#game?.destroy();
    this.#loader = this.#game = null;
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === 'muted') return this.#game?.setMuted(value !== null);
    if (name !== 'routes') return this.#loader?.startAfresh();
    this.#orders.showsRoutes = value !== null;
    this.#game?.followOrders();
  }

  #setAgent(name: keyof Agents, agent: unknown): void {
    if (!isNil(agent) && typeof agent !== 'function') {
      throw new TypeError(`${name} must be a function or null, not ${quote(agent)}.`);
    }
    if (agent === this.#orders[name]) return;
    Object.assign(this.#orders, { [name]: agent ?? null });
    this.#game?.followOrders();
  }
}

// A page may load the script twice.
if (!customElements.get('grid-chomp')) customElements.define('grid-chomp', GridChomp);
