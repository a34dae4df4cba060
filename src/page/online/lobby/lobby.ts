import { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import { multiplayerSetup } from '../../../rules/multiplayer';
import { versus } from '../../../rules/versus';
import type { Request } from '../../../server/protocol/room-requests';
import { MAX_MESSAGE_BYTES, type PlayerView, type RoomView } from '../../../server/protocol/rooms';
import { changeSettings } from '../../storage/settings';
import { isSameMaze, latestVersion, type MazeChoice } from '../../ui/maze-choice';
import type { Display } from '../../ui/scene';
import type { View } from '../../ui/screens';
import { copyText, linkTo } from '../../ui/share';
import { lobbyScreen } from './lobby-screen';

/** A picked maze is sent after this delay, so that stepping through the list sends only the last. */
const SETTLE_TICKS = 20;
/** Socket.IO wraps each request in at most this many bytes. */
const ENVELOPE_BYTES = 32;
const TOO_LARGE = `That level is over a room's limit of ${MAX_MESSAGE_BYTES / 1000} kB.`;

/** A room, and the player in it. */
export interface Place {
  readonly code: string;
  readonly room: RoomView;
  readonly me: PlayerView;
}

/** What a player sees and does in a room between games. */
export class Lobby {
  /** The maze that the server says the room will play. */
  level: Level = versus.levels[0];
  /** A game on the room's maze, from which the seats take their portraits. */
  preview = new Game(multiplayerSetup(this.level, 0));
  /** This is null until the room answers. */
  place: Place | null = null;
  isConnected = false;
  mazes: readonly MazeChoice[] = [];
  /** The host's pick, until the server takes it. A refused pick stays, so the list can go past it. */
  private pick: MazeChoice | null = null;
  private ticksUntilSent = 0;
  /** A name that has been typed and not yet sent. */
  typedName: string | null = null;
  complaint = '';
  /** What became of copying the invite link. */
  remark = '';
  readonly view: View = () => lobbyScreen(this);

  constructor(
    private readonly display: Display,
    readonly send: (request: Request) => void,
    readonly leave: () => void,
  ) {}

  /** The maze that the list shows. */
  get maze(): MazeChoice {
    return this.pick ?? this.level;
  }

  start(): void {
    if (this.mayStart && this.sendPick()) this.send({ type: 'start' });
  }

  advance(ticks: number): void {
    if (this.ticksUntilSent > 0 && (this.ticksUntilSent -= ticks) <= 0) this.sendPick();
  }

  /** If the picked draft has been edited in another tab, its new version is picked. */
  offer(mazes: readonly MazeChoice[]): void {
    const before = this.mazes.find((maze) => isSameMaze(maze, this.maze));
    const edited = this.mayStart && before && latestVersion(before, mazes);
    this.mazes = mazes;
    if (edited && edited !== before) this.pickMaze(edited);
    else this.display.screens.redraw();
  }

  takeMaze(level: Level): void {
    this.level = level;
    this.preview = new Game(multiplayerSetup(level, 0));
    if (this.pick && isSameMaze(this.pick, level) && this.ticksUntilSent <= 0) this.pick = null;
    this.display.mounted.view.draw(this.preview, { rate: 0 });
    this.display.screens.redraw();
  }

  takeRoom(code: string, room: RoomView, me: PlayerView): void {
    this.place = { code, room, me };
    this.isConnected = true;
    this.remark = '';
    if (!this.mayStart) this.pick = null;
    // The countdown disables the name field, because players start to steer during it.
    if (room.stage === 'countdown') this.sendName();
    this.complain('');
  }

  showConnecting(): void {
    this.isConnected = false;
    this.display.screens.redraw();
  }

  complain(message: string): void {
    this.complaint = message;
    this.display.screens.redraw();
  }

  /** True for the host, while no game is starting. */
  get mayStart(): boolean {
    return this.place?.room.stage === 'lobby' && this.place.room.host === this.place.me.id;
  }

  async copyInvite(): Promise<void> {
    const link = linkTo(`?room=${this.place?.code}`);
    this.remark = (await copyText(link)) ? 'The link is copied.' : `Send this link: ${link}`;
    this.display.screens.redraw();
  }

  pickMaze(maze: MazeChoice): void {
    this.pick = maze;
    this.ticksUntilSent = SETTLE_TICKS;
    this.complain('');
  }

  /** Sends the host's pick, if there is one. Returns false if it can't be played. */
  private sendPick(): boolean {
    this.ticksUntilSent = 0;
    if (!this.pick || 'refusal' in this.pick) return !this.pick;
    const request: Request = { type: 'maze', level: this.pick };
    const fits = new Blob([JSON.stringify(request)]).size + ENVELOPE_BYTES <= MAX_MESSAGE_BYTES;
    if (fits) this.send(request);
    else this.complain(TOO_LARGE);
    return fits;
  }

  sendName(): void {
    if (this.typedName === null) return;
    changeSettings({ playerName: this.typedName.trim() });
    this.send({ type: 'name', name: this.typedName });
    this.typedName = null;
  }
}
