import type { Editor, DraftSource } from './editor/editor';
import type { Online } from './online/online';
import { site } from '../site';
import { dateAt } from './storage/daily';
import { Navigation } from './ui/navigation';
import type { Display, Scene } from './ui/scene';
import { Cancelled } from './ui/waiting/turns';
import { waiting } from './ui/waiting/waiting';
import { needsTwists } from './choice';
import type { Arrival, ExtraRoutes, MainRoutes } from './extra-routes';
import { loadStyles } from './load-styles';
import type * as editorPart from './parts/editor';
import type * as extras from './parts/extras';
import type { PlayMode } from './screens/play/mode';
import { PlayScene } from './screens/play/play-scene';
import type { ReadDraft } from './screens/title/open-game';
import { type ReadGame, Selection } from './screens/title/selection';
import { TitleScene } from './screens/title/title-scene';

type Extras = typeof extras;

interface Route {
  matches(url: URL): boolean;
  /** `state` is what the entry's scene left in the history before a reload. */
  open(url: URL, state: unknown): void;
}

const LOAD_FAILED = "That part of the game didn't load. Check the connection, and reload the page.";

/** Decides which scene an address or a button opens, and gives each scene the few things it needs. */
export class Routes implements MainRoutes {
  /** The first that matches wins. Any other address is the title screen's: see `TitleAddress`. */
  private readonly table: readonly Route[] = [
    {
      matches: ({ hash }) => hash.startsWith('#replay='),
      open: ({ hash }) => this.extra((routes) => routes.openLink(hash)),
    },
    {
      matches: ({ searchParams }) => searchParams.has('edit'),
      open: (url, state) =>
        this.edit({ ...(state as DraftSource), link: gameLinkIn(url) }, 'replace'),
    },
    {
      matches: ({ searchParams }) => searchParams.has('room'),
      open: ({ searchParams }) => this.joinRoom(searchParams.get('room') ?? ''),
    },
  ];

  readonly navigation = new Navigation({
    openAddress: () => this.openAddress(),
    openHome: () => this.navigation.replace(this.title, this.homeUrl.href),
    isLink: (hash) => /^#(map|pack|replay)=/.test(hash),
    onSwitch: () => this.clearDisplay(),
  });
  private readonly back = (): void => this.navigation.back();
  readonly selection = new Selection(site.packs, (source, link) =>
    this.readGame(source, link).catch((error) => (error instanceof Cancelled ? null : LOAD_FAILED)),
  );
  readonly title: TitleScene;
  private extras?: Extras;
  private extraRoutes?: ExtraRoutes;
  private editor?: Editor;
  private online?: Online;
  private goingOnline?: Promise<Online>;

  /** `version` is the query that stylesheets are fetched with. `server` is null on a site without one. */
  constructor(
    readonly display: Display,
    private readonly version: string,
    private readonly server: URL | null,
  ) {
    this.title = new TitleScene(display, this.selection, {
      address: () => ({ query: this.homeUrl.search, link: this.titleLink }),
      loadDemo: async () => (await this.loadExtras()).Demo,
      // If this fails, Play tries again and says so.
      loadTwists: () => void this.loadExtras().catch(() => {}),
      dailyPanel: (day) => this.extras?.dailyPanel(day),
      play: (isPractice) => this.playSelection('Title screen', isPractice),
      edit: (source) => this.edit(source),
      openFile: (file) => this.extra((routes) => routes.openFile(file)),
      open: (menu) => this.extra((routes) => routes.open(menu)),
    });
  }

  get scene(): Scene | undefined {
    return this.navigation.scene;
  }

  start(): void {
    this.openAddress();
    // The online part loads now: by the end of a game, the server that has its files may be down.
    if (this.server) (this.goingOnline ??= this.goOnline(this.server)).catch(() => {});
  }

  advance(ticks: number): void {
    this.online?.advance(ticks);
    if (!waiting.isOpen) this.scene?.advance?.(ticks);
  }

  showOfflineReady(): void {
    this.title.showOfflineReady();
  }

  /** The title screen shows while another route's part is loading, and stays if that fails. */
  private openAddress(): void {
    const [url, state] = [this.navigation.url, history.state];
    this.navigation.replace(this.title);
    this.table.find((route) => route.matches(url))?.open(url, state);
  }

  /** The current address, without what leads away from the title screen. */
  private get homeUrl(): URL {
    const { url } = this.navigation;
    url.hash = '';
    for (const name of ['edit', 'room']) url.searchParams.delete(name);
    return url;
  }

  /** The link that the title screen should open. With `?edit`, the link is the editor's. */
  private get titleLink(): string {
    const { url } = this.navigation;
    return url.searchParams.has('edit') ? '' : gameLinkIn(url);
  }

  private clearDisplay(): void {
    const { mounted, screens } = this.display;
    mounted.sound.stop();
    mounted.sound.setPaused(false);
    screens.close();
    waiting.cancel();
  }

  playSelection(
    exitLabel: string,
    isPractice?: boolean,
    startLevel = this.selection.choice.startLevel,
  ): void {
    const choice = { ...this.selection.choice, startLevel };
    const mode = { choice, exitLabel, isPractice };
    this.selection.remember();
    if (!isPractice && !needsTwists(choice)) return this.play(mode);
    this.use(this.loadExtras(), ({ addPractice }) =>
      this.play({ ...mode, addOn: isPractice ? addPractice : undefined }),
    );
  }

  play(asked: PlayMode, arrival: Arrival = 'push'): void {
    const { choice, rival } = asked;
    const isYesterdays = choice.day && choice.day !== dateAt() && !rival;
    const mode = isYesterdays && this.extras ? this.extras.onToday(asked) : asked;
    const scene = new PlayScene(this.display, mode, {
      restart: () => this.play(mode, 'replace'),
      exit: this.back,
      showBrokenLevel: (startLevel) => {
        this.selection.change({ startLevel });
        this.back();
      },
      openSettings: () => this.extra((routes) => routes.open('settings')),
      loadAftermath: () => this.loadExtras().catch(() => Promise.reject(LOAD_FAILED)),
      watchReplay: (recording) => this.extra((routes) => routes.watch(recording)),
      rankOnline: (finished) => this.online?.rank(finished),
    });
    this.navigation[arrival](scene);
  }

  edit(source: DraftSource, arrival: Arrival = 'push'): void {
    this.use(this.loadEditor(), (part) => {
      this.editor ??= part.siteEditor(this, this.routesOf(part), this.version);
      this.editor.open(source);
      this.navigation[arrival](this.editor);
    });
  }

  private joinRoom(code: string): void {
    if (!this.server) return this.title.showError('This site has no server, so it has no rooms.');
    this.use((this.goingOnline ??= this.goOnline(this.server)), (online) => online.joinRoom(code));
  }

  private async goOnline(server: URL): Promise<Online> {
    const part = await this.withStyles(import('./parts/online'));
    return (this.online = part.siteOnline(server, this, this.routesOf(part)));
  }

  /** Takes one of the routes that load with the extras. */
  private extra(take: (routes: ExtraRoutes) => void): void {
    this.use(this.loadExtras(), (part) => take(this.routesOf(part)));
  }

  private routesOf({ ExtraRoutes }: Extras): ExtraRoutes {
    return (this.extraRoutes ??= new ExtraRoutes(this));
  }

  private async readGame(source: string, link: string): ReturnType<ReadGame> {
    const { openGame } = await this.loadExtras();
    const readDraft: ReadDraft = async (id) => (await this.loadEditor()).readDraft(id);
    return waiting.run('Opening the game…', (run) => openGame(source, link, readDraft, run));
  }

  private loadExtras(): Promise<Extras> {
    return this.withStyles(import('./parts/extras'));
  }

  private loadEditor(): Promise<typeof editorPart> {
    return this.withStyles(import('./parts/editor'), 'editor');
  }

  /** Waits for a part's own stylesheet, and for the extras', which every part builds on. */
  private async withStyles<Part extends Extras>(
    loading: Promise<Part>,
    ...own: string[]
  ): Promise<Part> {
    const hrefs = own.map((name) => `./${name}.css${this.version}`);
    const [part] = await Promise.all([loading, ...hrefs.map(loadStyles)]);
    this.routesOf((this.extras = part));
    return part;
  }

  /** Uses a part once it has loaded, unless the player has moved on. */
  private use<Part>(loading: Promise<Part>, then: (part: Part) => unknown): void {
    const { scene, signal } = this.navigation;
    loading.then(
      (part) => signal?.aborted || then(part),
      () => signal?.aborted || scene?.showError?.(LOAD_FAILED),
    );
  }
}

function gameLinkIn({ hash }: URL): string {
  return /^#(map|pack)=/.test(hash) ? hash : '';
}
