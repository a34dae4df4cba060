import type { Pack } from '../engine/pack';
import type { Recording } from '../engine/recording';
import type { Runner } from '../formats/work';
import { addClearCard } from '../play/view/clear-card';
import { gameInFile } from './game-in-file';
import { takeOlderRecords } from './storage/older-records';
import type { Navigation } from './ui/navigation';
import type { OnlineMenu } from './ui/online-menu';
import type { Display, Scene } from './ui/scene';
import { Cancelled } from './ui/waiting/turns';
import { waiting } from './ui/waiting/waiting';
import { type Challenge, challengeFrom, challengeInLink } from './screens/challenge/challenge';
import { ChallengeScene } from './screens/challenge/challenge-scene';
import { rivalMode } from './screens/challenge/rival';
import { GalleryScene } from './screens/gallery/gallery-scene';
import { multiplayerMazes } from './screens/multiplayer/mazes';
import { SeatingScene } from './screens/multiplayer/seating-scene';
import type { PlayMode } from './screens/play/mode';
import { replayInFile, replayInLink, replayInText } from './screens/replay/open-replay';
import { ReplayScene } from './screens/replay/replay-scene';
import { ScoresScene } from './screens/scores/scores-scene';
import { SettingsScene } from './screens/settings/settings-scene';
import { MoreScene } from './screens/title/more-scene';
import { buildingMazes, receive } from './screens/title/open-game';
import type { Selection } from './screens/title/selection';
import type { TitleScene } from './screens/title/title-scene';
import type { Menu } from './screens/title/title-screen';
import { DAILY } from './sources';

const OPENING_REPLAY = 'Opening the replay…';
const OPENING_CHALLENGE = 'Working out the score to beat…';

/** A scene opens in a new history entry, or in the one that a link has already made. */
export type Arrival = 'push' | 'replace';

/** What these routes need of the main ones. */
export interface MainRoutes {
  readonly display: Display;
  readonly navigation: Navigation;
  readonly selection: Selection;
  readonly title: TitleScene;
  play(mode: PlayMode): void;
  playSelection(exitLabel: string, isPractice: boolean, startLevel: number): void;
  edit(source: { id?: string; pack?: Pack; file?: File }): void;
}

/** The routes to the scenes of the extras: menus, replays and challenges. It loads with them. */
export class ExtraRoutes {
  private readonly navigation: Navigation;
  private readonly back = (): void => this.navigation.back();
  private onlineMenu?: OnlineMenu;

  constructor(private readonly main: MainRoutes) {
    const { mounted } = main.display;
    this.navigation = main.navigation;

    addClearCard(mounted.view, mounted.signal, () => this.navigation.scene?.medalsGiven?.());
    takeOlderRecords();
  }

  open(menu: Menu): void {
    this.navigation.push(this.menus()[menu]());
  }

  /** Opens a `#replay=` link, which may be a challenge. */
  openLink(hash: string): void {
    if (!hash.includes('&challenge=')) {
      return this.use(
        OPENING_REPLAY,
        (run) => replayInLink(hash, run),
        (replay) => this.watch(replay, '', 'replace'),
      );
    }
    this.use(
      OPENING_CHALLENGE,
      (run) => challengeInLink(hash, run),
      (challenge) => {
        const scene = new ChallengeScene(this.main.display, challenge, {
          beat: () => this.beat(challenge),
          watch: () => this.watch(challenge.recording, challenge.initials),
          exit: this.back,
        });
        this.navigation.replace(scene);
      },
    );
  }

  /** A game is picked and a replay is played. The editor takes any other file, or says what it lacks. */
  openFile(file: File): void {
    this.use(
      'Opening the file…',
      async (run) => {
        const found = await gameInFile(file, run);
        if ('pack' in found) await run(buildingMazes(found.pack));
        return found;
      },
      (found) => {
        if ('pack' in found) this.main.title.showGame(receive(found.pack));
        else if (found.isFor === 'editor') this.main.edit({ file });
        else this.openReplayFile(file);
      },
    );
  }

  /** `player` is whose game it is, if that is known: initials, or a name on the leaderboard. */
  watch(replay: Recording, player = '', arrival: Arrival = 'push'): void {
    const initials = [...player].slice(0, 3).join('').trim();
    const scene = new ReplayScene(this.main.display, replay, player, {
      beat: () =>
        this.use(
          OPENING_CHALLENGE,
          (run) => challengeFrom(replay, initials, run),
          (challenge) => this.beat(challenge),
        ),
      exit: this.back,
    });
    this.navigation[arrival](scene);
  }

  watchText(text: string, player: string): void {
    this.use(
      OPENING_REPLAY,
      (run) => replayInText(text, run),
      (replay) => this.watch(replay, player),
    );
  }

  showOnlineMenu(menu: OnlineMenu): void {
    this.onlineMenu = menu;
    this.main.display.screens.redraw();
  }

  private openReplayFile(file: File): void {
    this.use(
      OPENING_REPLAY,
      (run) => replayInFile(file, run),
      (replay) => this.watch(replay),
    );
  }

  private beat(challenge: Challenge): void {
    this.main.play(rivalMode(challenge));
  }

  private menus(): Record<Menu, () => Scene> {
    const { main, back } = this;
    const { display, selection } = main;
    const closeAnd = (action: () => void) => (): void => {
      back();
      action();
    };
    return {
      settings: () => new SettingsScene(display, back),
      scores: () =>
        new ScoresScene(display, selection.copy(), {
          watch: (link, initials) =>
            this.use(
              OPENING_REPLAY,
              (run) => replayInLink(link, run),
              (replay) => this.watch(replay, initials),
            ),
          back,
        }),
      mazes: () =>
        new GalleryScene(display, selection, {
          play: (isPractice, startLevel) =>
            main.playSelection('Back to the mazes', isPractice, startLevel),
          edit: (source) => main.edit(source),
          openScores: () => this.open('scores'),
          dropLink: () => this.navigation.dropHash(),
          back,
        }),
      more: () =>
        new MoreScene(display, () => this.onlineMenu, {
          practise: closeAnd(() => main.title.play(true)),
          openMultiplayer: closeAnd(() => this.openMultiplayer()),
          playOnline: closeAnd(() => this.onlineMenu?.playOnline()),
          openAccount: closeAnd(() => this.onlineMenu?.openAccount()),
          openLeaderboard: closeAnd(() =>
            this.onlineMenu?.openLeaderboard(
              selection.choice.rules.id,
              selection.choice.source === DAILY,
            ),
          ),
          openFile: (file) => closeAnd(() => this.openFile(file))(),
          back,
        }),
    };
  }

  private openMultiplayer(): void {
    const { display, selection } = this.main;
    const { choice } = selection;
    const actions = { play: (mode: PlayMode) => this.main.play(mode), back: this.back };
    this.navigation.push(new SeatingScene(display, multiplayerMazes(choice), choice.seed, actions));
  }

  /** Uses what has been read, or shows the reason given instead, unless the player has moved on. */
  private use<Read>(
    label: string,
    read: (run: Runner) => Promise<Read | string>,
    then: (read: Read) => void,
  ): void {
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
