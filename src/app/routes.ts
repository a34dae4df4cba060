import type { Editor, DraftSource } from '../editor/editor';
import type { Recording } from '../engine/recording';
import type { Online } from '../online/online';
import { rulesFor } from '../rules/rule-sets';
import { Navigation } from '../ui/navigation';
import type { Display, Scene } from '../ui/scene';
import { type Choice, needsTwists } from './choice';
import { loadStyles } from './load-styles';
import type * as editorPart from './parts/editor';
import type * as extras from './parts/extras';
import type { PlayMode } from './play/mode';
import { PlayScene } from './play/play-scene';
import { isDraft } from './sources';
import type { OpenedGame } from './title/selection';
import { TitleScene } from './title/title-scene';

type Extras = typeof extras;
/** A scene opens in a new history entry, or in the one that a link has already made. */
type Arrival = 'push' | 'replace';

interface Route {
  matches(url: URL): boolean;
  /** `state` is what the entry's scene left in the history before a reload. */
  open(url: URL, state: unknown): void;
}

const LOAD_FAILED = "That part of the game didn't load. Check the connection, and reload the page.";

/** Decides which scene an address or a button opens, and gives each scene the few things it needs. */
export class Routes {
  /** The first that matches wins. Any other address is the title screen's: see `TitleAddress`. */
  private readonly table: readonly Route[] = [
    {
      matches: ({ hash }) => hash.startsWith('#replay='),
      open: ({ hash }) => this.watch((part) => part.replayInLink(hash), 'replace'),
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

  private readonly navigation = new Navigation({
    openAddress: () => this.openAddress(),
    openHome: () => this.navigation.replace(this.title, this.homeUrl.href),
    isLink: (hash) => /^#(map|pack|replay)=/.test(hash),
    onSwitch: () => this.clearDisplay(),
  });
  private readonly back = (): void => this.navigation.back();
  private readonly title: TitleScene;
  private editor?: Editor;
  private online?: Online;
  private goingOnline?: Promise<Online>;

  /** `version` is the query that stylesheets are fetched with. `server` is null on a site without one. */
  constructor(
    private readonly display: Display,
    private readonly version: string,
    private readonly server: URL | null,
  ) {
    this.title = new TitleScene(display, {
      address: () => ({ query: this.homeUrl.search, link: gameLinkIn(this.navigation.url) }),
      dropLink: () => this.navigation.setAddress(this.homeUrl.href),
      readGame: (source, link) => this.readGame(source, link).catch(() => LOAD_FAILED),
      loadBot: async () => (await this.loadExtras()).botInputs,
      // If this fails, Play tries again and says so.
      loadTwists: () => void this.loadExtras().catch(() => {}),
      play: (choice) => this.playChoice(choice),
      edit: (source) => this.edit(source, 'push'),
      openFile: (file) => this.openFile(file),
      openSettings: () => this.openSettings(),
      openMultiplayer: (choice) => this.openMultiplayer(choice),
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
    this.scene?.advance?.(ticks);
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

  private clearDisplay(): void {
    const { mounted, screens } = this.display;
    mounted.sound.stop();
    mounted.sound.setPaused(false);
    screens.close();
  }

  private playChoice(choice: Choice): void {
    const mode = { choice, exitLabel: 'Title screen' };
    if (!choice.practice && !needsTwists(choice)) return this.play(mode);
    this.use(this.loadExtras(), ({ addPractice }) =>
      this.play({ ...mode, addOn: choice.practice ? addPractice : undefined }),
    );
  }

  private play(mode: PlayMode, arrival: Arrival = 'push'): void {
    const scene = new PlayScene(this.display, mode, {
      restart: () => this.play(mode, 'replace'),
      exit: this.back,
      showBrokenLevel: (level) => {
        this.title.selectLevel(level);
        this.back();
      },
      openSettings: () => this.openSettings(),
      watchReplay: (recording) => this.watch(() => recording, 'push'),
      shareReplay: (way, game, recording, report) =>
        this.use(this.loadExtras(), (part) => part.shareReplay(way, game, recording).then(report)),
      rankOnline: (finished) => this.online?.rank(finished),
    });
    this.navigation[arrival](scene);
  }

  /** `read` gives the replay, or the reason why it can't be watched. */
  private watch(
    read: (part: Extras) => Recording | Promise<Recording | string>,
    arrival: Arrival,
  ): void {
    const reading = this.loadExtras().then(async (part) => ({ part, replay: await read(part) }));
    this.use(reading, ({ part, replay }) => {
      if (typeof replay === 'string') this.scene?.showError?.(replay);
      else this.navigation[arrival](new part.ReplayScene(this.display, replay, this.back));
    });
  }

  private openFile(file: File): void {
    this.use(
      this.loadExtras().then((part) => part.gameInFile(file)),
      (game) => {
        if (game === null) this.watch((part) => part.replayInFile(file), 'push');
        else if (typeof game === 'string') this.title.showError(game);
        else this.title.showGame(game);
      },
    );
  }

  private openSettings(): void {
    this.use(this.loadExtras(), ({ SettingsScene }) =>
      this.navigation.push(new SettingsScene(this.display, this.back)),
    );
  }

  private openMultiplayer(choice: Choice): void {
    this.use(this.loadExtras(), ({ SeatingScene, multiplayerMazes }) => {
      const actions = { play: (mode: PlayMode) => this.play(mode), back: this.back };
      this.navigation.push(
        new SeatingScene(this.display, multiplayerMazes(choice), choice.seed, actions),
      );
    });
  }

  private edit(source: DraftSource, arrival: Arrival): void {
    this.use(this.loadEditor(), ({ Editor }) => {
      this.editor ??= new Editor(this.display, `./check.worker.js${this.version}`, {
        playtest: (pack, startLevel) =>
          this.play({
            choice: { rules: rulesFor(pack), pack, startLevel },
            exitLabel: 'Back to the editor',
            quickExit: 'Editor',
          }),
        watch: (recording) => this.watch(() => recording, 'push'),
        keepInHistory: (state) => this.navigation.setAddress('?edit', state),
        onLeave: (id) => this.title.selectDraft(id),
        exit: this.back,
      });
      this.editor.open(source);
      this.navigation[arrival](this.editor);
    });
  }

  private joinRoom(code: string): void {
    if (!this.server) return this.title.showError('This site has no server, so it has no rooms.');
    this.use((this.goingOnline ??= this.goOnline(this.server)), (online) => online.joinRoom(code));
  }

  private async goOnline(server: URL): Promise<Online> {
    const { Online, multiplayerMazes } = await this.withStyles(import('./parts/online'), 'online');
    const { display, navigation, title } = this;
    return (this.online = new Online(server, display, navigation, {
      mazes: () => multiplayerMazes(title.choice),
      watch: (text) => this.watch((part) => part.replayInText(text), 'push'),
      showMenu: (menu) => title.showOnlineMenu(menu),
    }));
  }

  private async readGame(source: string, link: string): Promise<OpenedGame | string> {
    const { openGame, gameOrReason } = await this.loadExtras();
    if (!isDraft(source)) return openGame(source, link);
    return gameOrReason(source, (await this.loadEditor()).readDraft(source));
  }

  private loadExtras(): Promise<Extras> {
    return this.withStyles(import('./parts/extras'));
  }

  private loadEditor(): Promise<typeof editorPart> {
    return this.withStyles(import('./parts/editor'), 'editor');
  }

  /** Waits for a part's own stylesheet, and for the extras', which every part builds on. */
  private async withStyles<Part>(part: Promise<Part>, ...own: string[]): Promise<Part> {
    const hrefs = ['extras', ...own].map((name) => `./${name}.lazy.css${this.version}`);
    return (await Promise.all([part, ...hrefs.map(loadStyles)]))[0];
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
