import { HistoryWriter } from './history-writer';
import type { Scene } from './scene';

/** One of the browser's history entries. */
interface Entry {
  readonly scene: Scene;
  readonly url: string;
  /** The index of the entry that a reload opens. For a game, that is the title screen's. */
  readonly reloadAt: number;
  /** What the scene needs in order to open again after a reload. */
  readonly state?: object;
}

/** What is kept in `history.state`, which outlasts a reload. */
type Place = { readonly index: number; readonly reloadAt: number } | null;

export interface NavigationConfig {
  /** Opens the current address, for an entry with no scene: a link, or one from before a reload. */
  openAddress(): void;
  /** Opens the title screen, when there is no earlier entry to go back to. */
  openHome(): void;
  /** Whether a hash is one of the site's links, and not just an anchor. */
  isLink(hash: string): boolean;
  /** Called between leaving one scene and entering the next. */
  onSwitch(): void;
}

/** Runs one scene at a time, and keeps one for each history entry, so that Back and Forward work. */
export class Navigation {
  /** A frame shares the history of the page around it, so there the entries are only kept here. */
  private readonly isFramed = window !== window.top;
  private readonly entries: (Entry | undefined)[] = [];
  private index = 0;
  private running: { scene: Scene; lifetime: AbortController } | null = null;
  private readonly writer = new HistoryWriter(() => this.followBrowser());

  constructor(private readonly config: NavigationConfig) {
    const place = history.state as Place;
    if (this.isFramed || place?.index === undefined) return;
    this.index = place.index;
    if (place.reloadAt < place.index) this.goTo(place.reloadAt);
  }

  get scene(): Scene | undefined {
    return this.running?.scene;
  }

  /** Aborts when the running scene is left. */
  get signal(): AbortSignal | undefined {
    return this.running?.lifetime.signal;
  }

  /** The current entry's address. `location` can lag behind it for a moment. */
  get url(): URL {
    return new URL(this.entries[this.index]?.url ?? location.href);
  }

  /** Opens a scene in a new entry with the same address, so that Back returns to the current one. */
  push(scene: Scene): void {
    const { state } = this.entries[this.index] ?? {};
    const entry = { scene, url: this.url.href, reloadAt: this.reloadAt, state };
    this.entries.length = ++this.index;
    this.write(this.isFramed ? 'replaceState' : 'pushState', entry);
    this.run(scene);
  }

  /** Opens a scene in place of the current one. */
  replace(scene: Scene, url = this.url.href): void {
    const old = this.entries[this.index];
    const entry = { scene, url: new URL(url, this.url).href, reloadAt: this.reloadAt };
    // Safari limits how often the history may change, so a restart leaves it alone.
    if (old?.url === entry.url && !old.state) this.entries[this.index] = entry;
    else this.write('replaceState', entry);
    this.run(scene);
  }

  /** Gives the running scene an address of its own, and what a reload will find in `history.state`. */
  setAddress(url: string, state?: object): void {
    const { scene, index } = this;
    if (!scene) return;
    this.write('replaceState', { scene, url: new URL(url, this.url).href, reloadAt: index, state });
  }

  /** Changes the address of this entry, and of those before it that a reload would return to. */
  changeAddress(change: (url: URL) => void): void {
    const { entries, index } = this;
    const shown = this.url.href;
    for (let at = this.reloadAt; at <= index; at++) {
      const entry = entries[at];
      if (!entry) continue;
      const url = new URL(entry.url);
      change(url);
      entries[at] = { ...entry, url: url.href };
    }
    const entry = entries[index];
    if (entry && entry.url !== shown) this.write('replaceState', entry);
  }

  /** Returns to the scene before, at once. Unlike the browser's Back, it never leaves the site. */
  back(): void {
    let index = this.index - 1;
    // Following an anchor adds an entry for the scene that is already running.
    while (index >= 0 && this.entries[index]?.scene === this.scene) index--;
    const before = this.entries[index];
    if (index < 0) return this.config.openHome();
    // An entry from before a reload has no scene, and is opened by its address on arrival.
    if (!before) return this.writer.go(index - this.index, true);
    this.goTo(index);
    this.write('replaceState', before);
    this.run(before.scene);
  }

  private get reloadAt(): number {
    return this.entries[this.index]?.reloadAt ?? this.index;
  }

  /** Moves to another entry, and has the browser follow without that opening anything. */
  private goTo(index: number): void {
    const steps = index - this.index;
    this.index = index;
    if (!this.isFramed) this.writer.go(steps);
  }

  private followBrowser(): void {
    const place = history.state as Place;
    if (place?.index === undefined) return this.followHash();
    this.index = place.index;
    const entry = this.entries[this.index];
    if (!entry) return this.config.openAddress();
    if (entry.url !== location.href) this.write('replaceState', entry);
    this.run(entry.scene);
  }

  /** The browser has made an entry for a new hash, or has replaced the entry of the same one. */
  private followHash(): void {
    const { scene, reloadAt, config } = this;
    const isNew = location.href !== this.url.href;
    const isLink = config.isLink(location.hash);
    if (isNew) this.index++;
    this.entries.length = this.index;
    if (!scene || (isLink && !scene.askToLeave)) return config.openAddress();
    const entry = { scene, url: location.href, reloadAt: isLink ? this.index : reloadAt };
    this.write('replaceState', entry);
    if (!isLink) return;
    scene.askToLeave?.(config.openAddress, () => {
      if (!isNew) return;
      // The link's entry is left with no scene, so that Forward opens the link.
      this.entries.length = this.index;
      this.goTo(this.index - 1);
    });
  }

  private run(scene: Scene): void {
    this.running?.scene.leave?.();
    this.running?.lifetime.abort();
    this.config.onSwitch();
    this.running = { scene, lifetime: new AbortController() };
    scene.enter(this.running.lifetime.signal);
  }

  private write(method: 'pushState' | 'replaceState', entry: Entry): void {
    const state = { ...entry.state, index: this.index, reloadAt: entry.reloadAt };
    this.entries[this.index] = entry;
    this.writer.write(method, state, entry.url);
  }
}
