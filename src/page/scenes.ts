import { once } from 'lodash-es';
import type { Recording } from '../engine/recording';
import type { Runner } from '../formats/work';
import { rulesFor } from '../rules/rule-sets';
import { Cancelled } from '../play/turns';
import { isOutOfDate, todaysGame } from './picking/choice';
import { buildingMazes, type ReadDraft, readGame } from './picking/read-game';
import { Selection } from './picking/selection';
import type { Source } from './picking/source';
import {
  type DraftSource,
  type Editor,
  homeAddress,
  isLink,
  load,
  type Online,
  ROUTES,
} from './routes';
import { challengeInLink, playingThrough } from './screens/challenge/challenge';
import { ChallengeScene } from './screens/challenge/challenge-scene';
import { rivalMode } from './screens/challenge/rival';
import { CalendarScene } from './screens/daily/calendar-scene';
import { GalleryScene } from './screens/gallery/gallery-scene';
import { multiplayerMazes } from './screens/multiplayer/mazes';
import { SeatingScene } from './screens/multiplayer/seating-scene';
import { continuedScene } from './screens/play/continue-game';
import type { PlayMode } from './screens/play/mode';
import { PlayScene } from './screens/play/play-scene';
import { shortenOpening } from './screens/play/retry';
import { addPractice } from './screens/practice/practice';
import { replayInFile, replayInText } from './screens/replay/open-replay';
import { ReplayScene } from './screens/replay/replay-scene';
import { ScoresScene } from './screens/scores/scores-scene';
import { SettingsScene } from './screens/settings/settings-scene';
import { giveUp, unfinishedAgainst } from './screens/title/continue-offer';
import { MoreScene } from './screens/title/more-scene';
import { nameTab } from './screens/title/site-games';
import { TitleScene } from './screens/title/title-scene';
import type { SavedGame } from './storage/saved-games';
import { Navigation } from './ui/navigation';
import type { Display } from './ui/scene';
import { waiting } from './ui/waiting/waiting';

/** A scene opens in a new history entry, or in the one that a link has already made. */
type Arrival = 'push' | 'replace';

/** Reads something while the player waits. A string is the reason why it can't be had. */
type Read<T> = (run: Runner) => Promise<T | string>;

const LOAD_FAILED = "That part of the game didn't load. Check the connection, and reload the page.";
const FINDING_SCORE = 'Working out the score to beat…';

/** Opens every scene of the site. A scene that leads to others is given this object to ask. */
export class Scenes {
  readonly navigation = new Navigation({
    openAddress: () => this.openAddress(),
    openHome: () => this.openHome(),
    isLink,
    onSwitch: () => this.clearDisplay(),
  });
  readonly selection: Selection = new Selection({
    read: (source) => this.readGame(source),
    onPick: (change) => {
      this.title.unfinished.askedFor = undefined;
      this.navigation.changeAddress(change);
      this.selection.whenReady(() => this.selection.remember());
    },
  });
  readonly title: TitleScene;
  /** Online play, once its code has loaded. */
  online?: Online;
  private editor?: Editor;

  /** `version` is the query that files are fetched with. `server` is null on a site without one. */
  constructor(
    private readonly display: Display,
    private readonly version: string,
    readonly server: URL | null,
  ) {
    this.title = new TitleScene(display, this.selection, this);
  }

  start(): void {
    this.openAddress();
    // Online play loads now, because the server that has its files may be down by the end of a game.
    if (this.server) this.loadOnline(this.server).catch(() => {});
  }

  openHome(): void {
    this.navigation.replace(this.title, homeAddress(this.navigation.url));
  }

  playSelection(exitLabel: string, isPractice: boolean, startLevel?: number): void {
    const { selection } = this;
    const choice = { ...selection.choice, startLevel: startLevel ?? selection.choice.startLevel };
    selection.remember();
    this.play({ choice, exitLabel, isPractice, addOn: isPractice ? addPractice : undefined });
  }

  /** A retry opens with no message and a short ready pause. */
  play(asked: PlayMode, arrival: Arrival = 'push', isRetry = false): void {
    const mode = isOutOfDate(asked.choice) ? { ...asked, choice: todaysGame() } : asked;
    const earlierTry = mode.rival && unfinishedAgainst(mode.rival);
    if (earlierTry) giveUp(earlierTry);
    const scene = new PlayScene(this.display, mode, this);
    if (isRetry && mode === asked) shortenOpening(scene);
    this.navigation[arrival](scene);
  }

  continueGame(saved: SavedGame): void {
    this.afterWaiting(
      'Finding your place…',
      (run) => continuedScene(saved, run, this.display, this),
      (scene) => {
        scene.saver?.save(saved.id);
        this.navigation.push(scene);
      },
    );
  }

  openSettings(): void {
    this.navigation.push(new SettingsScene(this.display, this));
  }

  /** Opens the backup screen, which restores the file if it is given one. */
  openBackup(file?: File): void {
    this.afterLoading(load.backup(), ({ BackupScene }) => {
      const scene = new BackupScene(this.display);
      this.navigation.push(scene);
      if (file) void scene.restore(file);
    });
  }

  openGallery(): void {
    this.navigation.push(new GalleryScene(this.display, this.selection, this));
  }

  openCalendar(): void {
    this.navigation.push(new CalendarScene(this.display, this.selection));
  }

  openScores(): void {
    this.navigation.push(new ScoresScene(this.display, this.selection.copy(), this));
  }

  openMore(): void {
    this.navigation.push(new MoreScene(this.display, this));
  }

  openSeating(): void {
    this.navigation.push(new SeatingScene(this.display, this.selection.choice, this));
  }

  openReplay(read: Read<Recording>, player = '', arrival: Arrival = 'push'): void {
    this.afterWaiting('Opening the replay…', read, (replay) => this.watch(replay, player, arrival));
  }

  /** `player` is whose game it is, if that is known: initials, or a name on the leaderboard. */
  watch(replay: Recording, player = '', arrival: Arrival = 'push'): void {
    this.navigation[arrival](new ReplayScene(this.display, replay, player, this));
  }

  /** Starts the same game as a replay's, with that replay as the one to beat. */
  beat(replay: Recording, player: string): void {
    const initials = [...player].slice(0, 3).join('').trim();
    this.afterWaiting(
      FINDING_SCORE,
      async (run) => run(playingThrough(replay, initials)),
      (challenge) => this.play(rivalMode(challenge)),
    );
  }

  openChallenge(hash: string): void {
    this.afterWaiting(
      FINDING_SCORE,
      (run) => challengeInLink(hash, run),
      (challenge) => {
        // A reload in the middle of a challenge opens its link again, and must lead to Continue.
        const { unfinished } = this.title;
        unfinished.askedFor = unfinishedAgainst(challenge)?.id;
        if (unfinished.askedFor) this.openHome();
        else this.navigation.replace(new ChallengeScene(this.display, challenge, this));
      },
    );
  }

  /** A game is picked, a replay is played and a backup is restored. The editor takes any other file, or says what it lacks. */
  openFile(file: File): void {
    this.afterLoading(load.fileReader(), ({ gameInFile }) => {
      const read = async (run: Runner): ReturnType<typeof gameInFile> => {
        const found = await gameInFile(file, run);
        if ('pack' in found) await run(buildingMazes(found.pack));
        return found;
      };
      this.afterWaiting('Opening the file…', read, (found) => {
        if ('pack' in found) this.title.showReceived(found.pack);
        else if (found.isFor === 'editor') this.edit({ file });
        else if (found.isFor === 'backup') this.openBackup(file);
        else this.openReplay((run) => replayInFile(file, run));
      });
    });
  }

  edit(source: DraftSource, arrival: Arrival = 'push'): void {
    const { display, navigation, selection, version } = this;
    const loading = Promise.all([load.editor(), load.editorStyles(version)]);
    this.afterLoading(loading, ([{ Editor }]) => {
      this.editor ??= new Editor(display, `./check.worker.js${version}`, {
        playtest: (pack, startLevel, follow) =>
          this.play({
            choice: { rules: rulesFor(pack), pack, startLevel },
            exitLabel: 'Back to the editor',
            quickExit: 'Editor',
            keepsNothing: true,
            addOn: follow,
          }),
        watch: (recording) => this.watch(recording),
        keepInHistory: (state) => navigation.setAddress('?edit', state),
        onLeave: (id) => {
          if (id) selection.pick({ kind: 'draft', id });
          else if (selection.source.kind === 'draft') selection.fallBack();
        },
        exit: display.back,
      });
      this.editor.open(source);
      navigation[arrival](this.editor);
    });
  }

  goOnline(then: (online: Online) => void): void {
    if (this.server) this.afterLoading(this.loadOnline(this.server), then);
    else this.title.showError('This site has no server, so it has no rooms.');
  }

  /** The title screen shows while another route is loading, and stays if that fails. */
  private openAddress(): void {
    const [url, state] = [this.navigation.url, history.state];
    this.navigation.replace(this.title);
    ROUTES.find((route) => route.matches(url))?.open(this, url, state);
  }

  private clearDisplay(): void {
    const { mounted, screens } = this.display;
    mounted.sound.stop();
    mounted.sound.setPaused(false);
    screens.close();
    nameTab();
    waiting.cancel();
  }

  private readGame(source: Source): ReturnType<typeof readGame> {
    const readDraft: ReadDraft = async (id) => (await load.editor()).readDraft(id);
    return waiting
      .run('Opening the game…', (run) => readGame(source, readDraft, run))
      .catch((error) => (error instanceof Cancelled ? null : LOAD_FAILED));
  }

  private readonly loadOnline = once(async (server: URL): Promise<Online> => {
    const { Online } = await load.online();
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
