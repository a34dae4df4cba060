import type { Pack } from '../engine/pack';
import type { Recording } from '../engine/recording';
import type { Runner } from '../formats/work';
import { addClearCard } from '../play/view/clear-card';
import { takeOlderRecords } from '../storage/older-records';
import { FIELDS } from '../ui/fields';
import type { Navigation } from '../ui/navigation';
import type { OnlineMenu } from '../ui/online-menu';
import type { Display, Scene } from '../ui/scene';
import { Cancelled } from '../ui/waiting/turns';
import { waiting } from '../ui/waiting/waiting';
import { type Challenge, challengeFrom, challengeInLink } from './challenge/challenge';
import { ChallengeScene } from './challenge/challenge-scene';
import { rivalMode } from './challenge/rival';
import { GalleryScene } from './gallery/gallery-scene';
import { multiplayerMazes } from './multiplayer/mazes';
import { SeatingScene } from './multiplayer/seating-scene';
import type { PlayMode } from './play/mode';
import { replayInFile, replayInLink, replayInText } from './replay/open-replay';
import { ReplayScene } from './replay/replay-scene';
import { ScoresScene } from './scores/scores-scene';
import { SettingsScene } from './settings/settings-scene';
import { MoreScene } from './title/more-scene';
import { gameInFile } from './title/open-game';
import type { Selection } from './title/selection';
import type { TitleScene } from './title/title-scene';
import type { Menu } from './title/title-screen';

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
    const { mounted, screens } = main.display;
    this.navigation = main.navigation;
    screens.fields = FIELDS;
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
      (run) => gameInFile(file, run),
      (found) => {
        if ('pack' in found) this.main.title.showGame(found);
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
    if (this.navigation.scene instanceof MoreScene) this.navigation.scene.draw();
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
        new MoreScene(display, selection.choice, () => this.onlineMenu, {
          practise: () => main.title.play(true),
          openMultiplayer: () => this.openMultiplayer(),
          openFile: (file) => this.openFile(file),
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
