import type { Scene } from './scene';

/** One of the browser's history entries. */
interface Entry {
  readonly scene: Scene;
  readonly url: string;
  /** What the scene needs in order to open again after a reload. */
  readonly state?: object;
}

export interface NavigationConfig {
  /** Opens the page's address, for an entry that has no scene yet: a link, or one from before a reload. */
  openAddress(): void;
  /** Opens the first screen, for a way back that has no entry to return to. */
  openHome(): void;
  /** Called between leaving one scene and entering the next. */
  onSwitch(): void;
}

/** Runs one scene at a time, and keeps one for each history entry, so that Back and Forward work. */
export class Navigation {
  private readonly entries: (Entry | undefined)[] = [];
  private running: { scene: Scene; lifetime: AbortController } | null = null;
  /** The entry's place in the history. It is kept in `history.state`, and so outlasts a reload. */
  private index = indexIn(history.state) ?? 0;
  /** `history.back()` takes effect later, and changes to the history wait here until it has. */
  private postponed: (() => void)[] | null = null;

  constructor(private readonly config: NavigationConfig) {
    window.addEventListener('popstate', () => this.followBrowser());
  }

  get scene(): Scene | undefined {
    return this.running?.scene;
  }

  /** The current entry's address. `location` can lag behind it for a moment. */
  get url(): URL {
    return new URL(this.entries[this.index]?.url ?? location.href);
  }

  /** Opens a scene in a new entry, so that Back returns to the current one. */
  push(scene: Scene, url = this.url.href): void {
    const entry = { scene, url: new URL(url, this.url).href };
    this.entries.length = ++this.index;
    this.write('pushState', entry);
    this.run(scene);
  }

  /** Opens a scene in place of the current one. */
  replace(scene: Scene, url = this.url.href): void {
    this.rewrite({ scene, url: new URL(url, this.url).href });
    this.run(scene);
  }

  /** Changes the running scene's address, and what a reload will find in `history.state`. */
  setAddress(url: string, state?: object): void {
    if (this.scene) this.rewrite({ scene: this.scene, url: new URL(url, this.url).href, state });
  }

  /** Returns to the scene before, at once. Unlike the browser's Back, it never leaves the site. */
  back(): void {
    const before = this.entries[this.index - 1];
    if (!before) return this.config.openHome();
    this.index--;
    this.inOrder(() => {
      this.postponed = [];
      history.back();
    });
    this.run(before.scene);
  }

  private followBrowser(): void {
    const { postponed } = this;
    this.postponed = null;
    if (postponed) return postponed.forEach((change) => this.inOrder(change));

    const known = indexIn(history.state);
    if (known !== undefined) this.index = known;
    // A link to the address that is already open replaces its entry, and any other adds one.
    else this.entries.length = location.href === this.url.href ? this.index : ++this.index;
    const entry = this.entries[this.index];
    if (entry) this.run(entry.scene);
    else this.config.openAddress();
  }

  private run(scene: Scene): void {
    this.running?.scene.leave?.();
    this.running?.lifetime.abort();
    this.config.onSwitch();
    this.running = { scene, lifetime: new AbortController() };
    scene.enter(this.running.lifetime.signal);
  }

  /** Safari limits how often the history may change, so it is left alone when it can be. */
  private rewrite(entry: Entry): void {
    const old = this.entries[this.index];
    if (old?.url === entry.url && !old.state && !entry.state) this.entries[this.index] = entry;
    else this.write('replaceState', entry);
  }

  private write(method: 'pushState' | 'replaceState', entry: Entry): void {
    const state = { ...entry.state, index: this.index };
    this.entries[this.index] = entry;
    this.inOrder(() => history[method](state, '', entry.url));
  }

  private inOrder(change: () => void): void {
    if (this.postponed) this.postponed.push(change);
    else change();
  }
}

function indexIn(state: unknown): number | undefined {
  return (state as { index?: number } | null)?.index;
}
