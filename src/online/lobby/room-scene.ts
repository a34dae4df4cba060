import { fallback, parse } from 'valibot';
import type { Level } from '../../engine/level';
import type { GameState } from '../../engine/state';
import type { Direction } from '../../maze/direction';
import type { App } from '../../page/app';
import { byId } from '../../page/dom';
import type { Command } from '../../page/input/controls';
import type { Scene } from '../../page/scenes/scene';
import { SERVER } from '../../page/server-address';
import { settings } from '../../page/storage/settings';
import {
  type PackedInput,
  playerName,
  type Refusal,
  type Request,
  type RoomView,
} from '../../protocol/rooms';
import { fingerprintOf } from '../../formats/replay/fingerprint';
import { togetherOn } from '../../rules/together';
import { versus } from '../../rules/versus';
import { LobbyScreen } from './lobby-screen';
import { MatchView } from './match-view';
import { connectToRoom, newRoomCode, type RoomSocket } from './room-link';

const UNREACHABLE = "The server can't be reached. Try again in a moment.";
const OTHER_RULES =
  'This page and the server have different rules. Reload, or ask whoever runs them.';

/** Being in a room, from its lobby through any number of games. */
export class RoomScene implements Scene {
  private readonly send = (request: Request): void => {
    // Socket.IO would queue it, and a press is no use once the line is back.
    if (this.socket?.connected) this.socket.emit('request', request);
  };
  private readonly lobby: LobbyScreen;
  private socket: RoomSocket | null = null;
  private ownId = 0;
  private room: RoomView | null = null;
  private level: Level = versus.levels[0];
  private match: MatchView | null = null;

  /** A null code creates a room. `exit` must move the app on to another scene. */
  constructor(
    private readonly app: App,
    private readonly code: string | null,
    private readonly exit: (notice?: string) => void,
  ) {
    this.lobby = new LobbyScreen(app, this.send);
  }

  enter(): void {
    byId('leave-room').onclick = byId('match-leave').onclick = () => {
      this.send({ type: 'leave' });
      this.exit();
    };
    byId('match-resume').onclick = () => this.app.screens.show(null);
    this.connect(this.code ?? newRoomCode());
    this.showLobby();
  }

  leave(): void {
    this.socket?.off().disconnect();
    this.match?.end();
  }

  advance(ticks: number): void {
    (this.match ?? this.lobby).advance(ticks);
  }

  steer(direction: Direction): void {
    this.match?.steer(direction);
  }

  /** Nobody can pause an online game, so the pause keys only open the way out. */
  command(command: Command): void {
    if (!this.match) {
      if (command === 'start' && !byId('room-start').hidden) byId('room-start').click();
    } else if (command !== 'confirm') {
      this.showMatchMenu(this.app.screens.current ? null : "An online game can't be paused.");
    }
  }

  private connect(code: string): void {
    if (!SERVER) return this.exit(UNREACHABLE);
    // A saved name that the room would refuse must not lock the player out.
    const name = parse(fallback(playerName, ''), settings.get().playerName);
    const socket = (this.socket = connectToRoom(SERVER, code, name, this.code === null));
    this.lobby.showConnecting(code);

    socket.on('welcome', (id, rules) => {
      if (rules !== fingerprintOf(togetherOn(versus.levels[0], 0))) return this.exit(OTHER_RULES);
      this.ownId = id;
      // The game that was on when the line dropped may not be the one that is on now.
      this.endMatch();
      history.replaceState(null, '', `?room=${code}`);
    });
    socket.on('maze', (level) => {
      this.level = level;
      this.lobby.setMaze(level);
      this.lobby.drawMaze();
    });
    socket.on('room', (room) => this.takeRoom(room));
    socket.on('state', (state, coming) => this.takeState(state, coming));
    socket.on('frame', (upTo, inputs) => this.match?.takeFrame(upTo, inputs));
    socket.on('pong', (sent, tick) => this.match?.prediction.takePong(sent, tick));
    socket.on('refused', (message) => this.lobby.showRefusal(message));
    socket.on('closed', (message) => this.exit(message));
    socket.on('disconnect', () => {
      if (this.match) {
        this.showMatchMenu('The line dropped. The computer plays for you until it is back.');
      } else this.lobby.showConnecting(code);
    });
    socket.on('connect_error', (error: Error & { data?: Refusal }) => {
      if (error.data === 'code-taken') {
        socket.off().disconnect();
        this.connect(newRoomCode());
      } else if (error.data || !this.room) {
        this.exit(error.data ? error.message : UNREACHABLE);
      }
    });
  }

  private takeRoom(room: RoomView): void {
    const me = room.players.find(({ id }) => id === this.ownId);
    if (!me) return;
    const isFirstSight = this.room === null || this.app.screens.current !== byId('lobby');
    this.room = room;
    this.lobby.show(room, me);
    if (room.stage === 'playing') return this.match?.seatPlayers(room, me);
    this.endMatch();
    if (isFirstSight) this.showLobby();
  }

  private takeState(state: GameState, coming: readonly PackedInput[]): void {
    const isNew = this.match === null;
    this.match ??= new MatchView(this.app, togetherOn(this.level, 0), state, this.send);
    this.match.prediction.takeState(state, coming);
    if (isNew && this.room?.stage === 'playing') this.takeRoom(this.room);
  }

  private endMatch(): void {
    this.match?.end();
    this.match = null;
  }

  private showLobby(): void {
    const start = byId('room-start');
    this.app.setPhase('lobby');
    this.app.screens.show(byId('lobby'), this.room && !start.hidden ? start : byId('copy-room'));
  }

  private showMatchMenu(notice: string | null): void {
    byId('match-notice').textContent = notice;
    this.app.screens.show(notice === null ? null : byId('match-menu'));
  }
}
