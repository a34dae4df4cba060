import type { MazeChoice } from '../ui/maze-choice';
import type { Navigation } from '../ui/navigation';
import type { FinishedGame, OnlineRanking } from '../ui/online-ranking';
import type { Display } from '../ui/scene';
import { Account, type SignInRequest } from './account/account';
import { AccountScene } from './account/account-scene';
import { Client } from './client';
import { JoinScene } from './lobby/join-scene';
import { RoomScene } from './lobby/room-scene';
import { EndPanel } from './scores/end-panel';
import { LeaderboardScene } from './scores/leaderboard-scene';
import { Outbox } from './scores/outbox';

export interface OnlineActions {
  /** The mazes that a room's host may pick. */
  mazes(): MazeChoice[];
  /** Plays the text of a replay file. */
  watch(text: string, player: string): void;
}

/** Everything that needs a server: rooms, accounts and the leaderboard. */
export class Online {
  readonly client: Client;
  readonly account: Account;
  readonly outbox: Outbox;
  private endPanel?: EndPanel;

  constructor(
    private readonly server: URL,
    readonly display: Display,
    private readonly navigation: Navigation,
    readonly actions: OnlineActions,
  ) {
    this.client = new Client(server.href);
    this.account = new Account(this.client);
    this.outbox = new Outbox(this.client, this.account);
    this.outbox.onChange = () => this.refreshScores();
    this.account.onChange = () => this.followAccount();
    for (const type of ['online', 'focus']) {
      window.addEventListener(type, () => void this.outbox.send());
    }
    this.followAccount();
  }

  /** Sends a finished game to the server, and gives the end screen what to show of that. */
  rank(finished: FinishedGame): OnlineRanking {
    return (this.endPanel = new EndPanel(this, finished));
  }

  /** Goes straight to the room that a link names. */
  joinRoom(code: string): void {
    const scene = this.joinScene('', code);
    if (!scene.join()) this.navigation.replace(scene, this.navigation.url.pathname);
  }

  openRooms(): void {
    this.navigation.push(this.joinScene());
  }

  /** Opens the board of a rule set's own mazes, or of today's maze. */
  openLeaderboard(rules: string, isDaily: boolean): void {
    this.navigation.push(new LeaderboardScene(this, rules, isDaily));
  }

  openAccount(request?: SignInRequest): void {
    this.navigation.push(new AccountScene(this, request));
  }

  private followAccount(): void {
    this.display.screens.redraw();
    this.refreshScores();
    void this.outbox.send();
  }

  private refreshScores(): void {
    const { scene } = this.navigation;
    void this.endPanel?.refresh();
    if (scene instanceof LeaderboardScene) void scene.refresh();
  }

  /** The join screen and a room replace each other, so that they share one history entry. */
  private joinScene(notice = '', typed = ''): JoinScene {
    const { display, navigation, server } = this;
    const enterRoom = (code: string | null): void => {
      const room = new RoomScene(display, server, code, {
        mazes: () => this.actions.mazes(),
        joined: (joined) => navigation.setAddress(`?room=${joined}`),
        exit: (why) => {
          // A refused code stays in the field, so that a slip in it is easy to mend.
          navigation.replace(this.joinScene(why, (why && code) || ''), navigation.url.pathname);
          if (why) display.screens.ignoreSteering();
        },
      });
      navigation.replace(room);
    };
    return new JoinScene(display, notice, typed, enterRoom);
  }
}
