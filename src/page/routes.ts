import { once } from 'lodash-es';
import type { Recording } from '../engine/recording';
import type { Runner } from '../formats/work';
import { rulesFor } from '../rules/rule-sets';
import type { DraftSource, Editor } from './editor/editor';
import { loadStyles } from './load-styles';
import type { Online } from './online/online';
import { todaysGame } from './picking/choice';
import { dropGame, gameLinkIn } from './picking/game-address';
import { buildingMazes, type ReadDraft, readGame } from './picking/read-game';
import { Selection } from './picking/selection';
import type { Source } from './picking/source';
import { type Challenge, challengeFrom, challengeInLink } from './screens/challenge/challenge';
import { ChallengeScene } from './screens/challenge/challenge-scene';
import { rivalMode } from './screens/challenge/rival';
import { GalleryScene } from './screens/gallery/gallery-scene';
import { multiplayerMazes } from './screens/multiplayer/mazes';
import { SeatingScene } from './screens/multiplayer/seating-scene';
import type { PlayMode } from './screens/play/mode';
import { PlayScene } from './screens/play/play-scene';
import { addPractice } from './screens/practice/practice';
import { replayInFile, replayInLink, replayInText } from './screens/replay/open-replay';
import { ReplayScene } from './screens/replay/replay-scene';
import { ScoresScene } from './screens/scores/scores-scene';
import { SettingsScene } from './screens/settings/settings-scene';
import { MoreScene } from './screens/title/more-scene';
import { TitleScene } from './screens/title/title-scene';
import { dateAt } from './storage/daily';
import { Navigation } from './ui/navigation';
import type { Display, Scene } from './ui/scene';
import { Cancelled } from './ui/waiting/turns';
import { waiting } from './ui/waiting/waiting';

/** A scene opens in a new history entry, or in the one that a link has already made. */
type Arrival = 'push' | 'replace';

/** Reads something while the player waits. A string is the reason why it can't be had. */
type Read<T> = (run: Runner) => Promise<T | string>;

interface Route {
  matches(url: URL): boolean;
  /** `state` is what the entry's scene left in the history before a reload. */
  open(url: URL, state: unknown): void;
}

const LOAD_FAILED = "That part of the game didn't load. Check the connection, and reload the page.";

/** Decides which scene an address or a button opens, and gives each scene the few things it needs. */
export class Routes {
  /** The first that matches wins. Any other address is the title screen's: see `GameAddress`. */
  private readonly table: readonly Route[] = [
    {
      matches: ({ hash }) => hash.startsWith('#replay=') && hash.includes('&challenge='),
      open: ({ hash }) => this.openChallenge(hash),
    },
    {
      matches: ({ hash }) => hash.startsWith('#replay='),
      open: ({ hash }) => this.openReplay((run) => replayInLink(hash, run), '', 'replace'),
    },
    {
      matches: ({ searchParams }) => searchParams.has('edit'),
      open: (url, state) =>
        this.edit({ ...(state as DraftSource), link: gameLinkIn(url) }, 'replace'),
    },
    {
      matches: ({ searchParams }) => searchParams.has('room'),
      open: ({ searchParams }) =>
        this.goOnline((online) => online.joinRoom(searchParams.get('room') ?? '')),
    },
  ];

  private readonly navigation = new Navigation({
    openAddress: () => this.openAddress(),
    openHome: () => this.openHome(),
    isLink: (hash) => /^#(map|pack|replay)=/.test(hash),
    onSwitch: () => this.clearDisplay(),
  });
  private readonly back = (): void => this.navigation.back();
  private readonly selection: Selection = new Selection({
    read: (source) => this.readGame(source),
    onPick: () => {
      this.navigation.changeAddress(dropGame);
      this.selection.whenReady(() => this.selection.remember());
    },
  });
  readonly title: TitleScene;
  private editor?: Editor;
  private online?: Online;

  /** `version` is the query that files are fetched with. `server` is null on a site without one. */
  constructor(
    private readonly display: Display,
    private readonly version: string,
    private readonly server: URL | null,
  ) {
    this.title = new TitleScene(display, this.selection, {
      address: () => this.navigation.url,
      play: (isPractice) => this.playSelection('Title screen', isPractice),
      edit: (source) => this.edit(source),
      openFile: (file) => this.openFile(file),
      openMazes: () => this.openGallery(),
      openScores: () => this.openScores(),
      openSettings: () => this.openSettings(),
      openMore: () => this.openMore(),
    });
  }

  get scene(): Scene | undefined {
    return this.navigation.scene;
  }

  start(): void {
    this.openAddress();
    // Online play loads now, because the server that has its files may be down by the end of a game.
    if (this.server) this.loadOnline(this.server).catch(() => {});
  }

  advance(ticks: number): void {
    this.online?.advance(ticks);
    if (!waiting.isOpen) this.scene?.advance?.(ticks);
  }

  /** The title screen shows while another route is loading, and stays if that fails. */
  private openAddress(): void {
    const [url, state] = [this.navigation.url, history.state];
    this.navigation.replace(this.title);
    this.table.find((route) => route.matches(url))?.open(url, state);
  }

  /** Opens the title screen, at the current address without what leads away from it. */
  private openHome(): void {
    const { url } = this.navigation;
    url.hash = '';
    for (const name of ['edit', 'room']) url.searchParams.delete(name);
    this.navigation.replace(this.title, url.href);
  }

  private clearDisplay(): void {
    const { mounted, screens } = this.display;
    mounted.sound.stop();
    mounted.sound.setPaused(false);
    screens.close();
    waiting.cancel();
  }

  private playSelection(exitLabel: string, isPractice: boolean, startLevel?: number): void {
    const { selection } = this;
    const choice = { ...selection.choice, startLevel: startLevel ?? selection.choice.startLevel };
    selection.remember();
    this.play({ choice, exitLabel, isPractice, addOn: isPractice ? addPractice : undefined });
  }

  private play(asked: PlayMode, arrival: Arrival = 'push'): void {
    const { choice, rival } = asked;
    const isYesterdays = choice.day && choice.day !== dateAt() && !rival;
    const mode = isYesterdays ? { ...asked, choice: todaysGame() } : asked;
    const scene = new PlayScene(this.display, mode, {
      restart: () => this.play(mode, 'replace'),
      exit: this.back,
      showBrokenLevel: (startLevel) => {
        this.selection.change({ startLevel });
        this.back();
      },
      openSettings: () => this.openSettings(),
      watchReplay: (recording) => this.watch(recording),
      rankOnline: (finished) => this.online?.rank(finished),
    });
    this.navigation[arrival](scene);
  }

  private openSettings(): void {
    this.navigation.push(new SettingsScene(this.display, this.back));
  }

  private openGallery(): void {
    const scene = new GalleryScene(this.display, this.selection, {
      play: (isPractice, startLevel) =>
        this.playSelection('Back to the mazes', isPractice, startLevel),
      edit: (source) => this.edit(source),
      openScores: () => this.openScores(),
      back: this.back,
    });
    this.navigation.push(scene);
  }

  private openScores(): void {
    const scene = new ScoresScene(this.display, this.selection.copy(), {
      watch: (link, initials) => this.openReplay((run) => replayInLink(link, run), initials),
      back: this.back,
    });
    this.navigation.push(scene);
  }

  private openMore(): void {
    const { display, selection, server, back } = this;
    const { choice, source } = selection;
    const online = (): { isSignedIn: boolean } | undefined =>
      server ? { isSignedIn: this.online?.isSignedIn ?? false } : undefined;
    const scene = new MoreScene(display, online, {
      practise: () => this.title.play(true),
      openMultiplayer: () =>
        this.navigation.push(
          new SeatingScene(display, choice, { play: (mode) => this.play(mode), back }),
        ),
      playOnline: () => this.goOnline((online) => online.openRooms()),
      openAccount: () => this.goOnline((online) => online.openAccount()),
      openLeaderboard: () =>
        this.goOnline((online) => online.openLeaderboard(choice.rules.id, source.kind === 'daily')),
      openFile: (file) => this.openFile(file),
      back,
    });
    this.navigation.push(scene);
  }

  private openReplay(read: Read<Recording>, player = '', arrival: Arrival = 'push'): void {
    this.afterWaiting('Opening the replay…', read, (replay) => this.watch(replay, player, arrival));
  }

  /** `player` is whose game it is, if that is known: initials, or a name on the leaderboard. */
  private watch(replay: Recording, player = '', arrival: Arrival = 'push'): void {
    const initials = [...player].slice(0, 3).join('').trim();
    const beat = (): void =>
      this.withChallenge(
        (run) => challengeFrom(replay, initials, run),
        (challenge) => this.play(rivalMode(challenge)),
      );
    this.navigation[arrival](
      new ReplayScene(this.display, replay, player, { beat, exit: this.back }),
    );
  }

  private openChallenge(hash: string): void {
    const open = (challenge: Challenge): void => {
      const scene = new ChallengeScene(this.display, challenge, {
        beat: () => this.play(rivalMode(challenge)),
        watch: () => this.watch(challenge.recording, challenge.initials),
        openTitle: () => this.openHome(),
        back: this.back,
      });
      this.navigation.replace(scene);
    };
    this.withChallenge((run) => challengeInLink(hash, run), open);
  }

  private withChallenge(read: Read<Challenge>, then: (challenge: Challenge) => void): void {
    this.afterWaiting('Working out the score to beat…', read, then);
  }

  /** A game is picked and a replay is played. The editor takes any other file, or says what it lacks. */
  private openFile(file: File): void {
    this.afterLoading(import('./game-in-file'), ({ gameInFile }) => {
      const read = async (run: Runner): ReturnType<typeof gameInFile> => {
        const found = await gameInFile(file, run);
        if ('pack' in found) await run(buildingMazes(found.pack));
        return found;
      };
      this.afterWaiting('Opening the file…', read, (found) => {
        if ('pack' in found) this.title.showReceived(found.pack);
        else if (found.isFor === 'editor') this.edit({ file });
        else this.openReplay((run) => replayInFile(file, run));
      });
    });
  }

  private readGame(source: Source): ReturnType<typeof readGame> {
    const readDraft: ReadDraft = async (id) => (await import('./editor/editor')).readDraft(id);
    return waiting
      .run('Opening the game…', (run) => readGame(source, readDraft, run))
      .catch((error) => (error instanceof Cancelled ? null : LOAD_FAILED));
  }

  private edit(source: DraftSource, arrival: Arrival = 'push'): void {
    const { display, navigation, selection, version } = this;
    const loading = Promise.all([import('./editor/editor'), loadStyles(`./editor.css${version}`)]);
    this.afterLoading(loading, ([{ Editor }]) => {
      this.editor ??= new Editor(display, `./check.worker.js${version}`, {
        playtest: (pack, startLevel) =>
          this.play({
            choice: { rules: rulesFor(pack), pack, startLevel },
            exitLabel: 'Back to the editor',
            quickExit: 'Editor',
            keepsNothing: true,
          }),
        watch: (recording) => this.watch(recording),
        keepInHistory: (state) => navigation.setAddress('?edit', state),
        onLeave: (id) => {
          if (id) selection.pick({ kind: 'draft', id });
          else if (selection.source.kind === 'draft') selection.fallBack();
        },
        exit: this.back,
      });
      this.editor.open(source);
      navigation[arrival](this.editor);
    });
  }

  private goOnline(then: (online: Online) => void): void {
    if (this.server) this.afterLoading(this.loadOnline(this.server), then);
    else this.title.showError('This site has no server, so it has no rooms.');
  }

  private readonly loadOnline = once(async (server: URL): Promise<Online> => {
    const { Online } = await import('./online/online');
    return (this.online = new Online(server, this.display, this.navigation, {
      mazes: () => multiplayerMazes(this.selection.choice),
      watch: (text, player) => this.openReplay((run) => replayInText(text, run), player),
    }));
  });

  /** Uses code that loads on demand, unless the player has moved on by then. */
  private afterLoading<Loaded>(loading: Promise<Loaded>, then: (loaded: Loaded) => void): void {
    const { scene, signal } = this.navigation;
    loading.then(
      (loaded) => signal?.aborted || then(loaded),
      () => signal?.aborted || scene?.showError?.(LOAD_FAILED),
    );
  }

  /** Uses what has been read, or shows the reason given instead, unless the player has moved on. */
  private afterWaiting<T>(label: string, read: Read<T>, then: (result: T) => void): void {
    const { scene, signal } = this.navigation;
    waiting.run(label, read).then(
      (result) => {
        if (signal?.aborted) return;
        if (typeof result === 'string') scene?.showError?.(result);
        else then(result);
      },
      (error) => {
        if (!(error instanceof Cancelled)) throw error;
      },
    );
  }
}
