import { fallback, parse } from 'valibot';
import type { GameState } from '../../../engine/state';
import { toTicks } from '../../../engine/units';
import type { Direction } from '../../../maze/direction';
import type { Command } from '../../../play/input/controls';
import type { MazeChoice } from '../../ui/maze-choice';
import type { Display, Scene } from '../../ui/scene';
import { collection } from '../../storage/collection';
import { myLevels } from '../../storage/my-levels';
import { settings } from '../../storage/settings';
import type { Request } from '../../../server/protocol/room-requests';
import { type PackedInput, playerName, type RoomView } from '../../../server/protocol/rooms';
import { fingerprintOf } from '../../../formats/replay/fingerprint';
import { multiplayerSetup } from '../../../rules/multiplayer';
import { versus } from '../../../rules/versus';
import { Lobby } from './lobby';
import { Match } from './match';
import { MatchMenu } from './match-menu';
import { connectToRoom, type RoomSocket } from './connection';

const OTHER_RULES =
  'This page and the server have different rules. Reload, or ask whoever runs them.';

/** After a game, the lobby takes no key until the player has stopped steering for this long. */
const HANDS_OFF_TICKS = toTicks(1);

export interface RoomActions {
  /** Lists the mazes that the host may pick, as they are stored now. */
  mazes(): MazeChoice[];
  /** Called once the room has let the player in. */
  joined(code: string): void;
  exit(notice?: string): void;
}

/** A player's stay in a room, from its lobby through any number of games. */
export class RoomScene implements Scene {
  private readonly send = (request: Request): void => {
    // Socket.IO would queue a request while the line is down, and deliver it too late to be of use.
    if (this.socket?.connected) this.socket.emit('request', request);
  };
  private readonly lobby: Lobby;
  private readonly menu: MatchMenu;
  private socket: RoomSocket | null = null;
  private ownId = 0;
  private room: RoomView | null = null;
  private match: Match | null = null;
  private isInLobby = false;
  private handsOffIn = 0;

  /** A null code creates a room. */
  constructor(
    private readonly display: Display,
    private readonly server: URL,
    private code: string | null,
    private readonly actions: RoomActions,
  ) {
    this.lobby = new Lobby(display, this.send, () => actions.exit());
    this.menu = new MatchMenu(display.screens, {
      mayEnd: () => Boolean(this.socket?.connected) && this.room?.host === this.ownId,
      end: () => this.send({ type: 'end' }),
      leave: () => actions.exit(),
    });
  }

  enter(signal: AbortSignal): void {
    const offerMazes = (): void => this.lobby.offer(this.actions.mazes());
    for (const stored of [myLevels, collection]) stored.watch(offerMazes, signal);
    offerMazes();
    this.room = null;
    this.connect();
    this.showLobby();
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.socket?.off().disconnect();
    this.endMatch();
  }

  advance(ticks: number): void {
    this.handsOffIn -= ticks;
    (this.match ?? this.lobby).advance(ticks);
  }

  /** A press that was meant for a game, just before or after it, must not work the lobby. */
  navigate(): boolean {
    if (this.match) return false;
    if (this.handsOffIn > 0) this.handsOffIn = HANDS_OFF_TICKS;
    // On a large maze, the game's first state comes a moment after the countdown.
    return this.handsOffIn > 0 || (this.room !== null && this.room.stage !== 'lobby');
  }

  steer(direction: Direction): void {
    this.match?.steer(direction);
  }

  /** Nobody can pause an online game, so the pause keys only open the way out. */
  command(command: Command): void {
    if (!this.match) {
      if (this.handsOffIn > 0) return;
      if (command === 'start') this.lobby.start();
      if (command === 'back') this.actions.exit();
    } else if (this.display.screens.isOpen) {
      this.display.screens.close();
    } else if (command !== 'confirm') {
      this.menu.show("An online game can't be paused.");
    }
  }

  private connect(): void {
    const { exit, joined } = this.actions;
    // A saved name that the room would refuse must not lock the player out.
    const name = parse(fallback(playerName, ''), settings.get().playerName);
    const socket = (this.socket = connectToRoom(this.server, this.code, name, {
      joined: (code) => {
        this.code = code;
        joined(code);
      },
      failed: exit,
    }));
    this.lobby.showConnecting();

    socket.on('welcome', (id, rules) => {
      if (rules !== fingerprintOf(multiplayerSetup(versus.levels[0], 0))) return exit(OTHER_RULES);
      this.ownId = id;
      // The game that was on when the line dropped may not be the one that is on now.
      this.endMatch();
    });
    socket.on('maze', (level) => this.lobby.takeMaze(level));
    socket.on('room', (room) => this.takeRoom(room));
    socket.on('state', (state, coming) => this.takeState(state, coming));
    socket.on('frame', (upTo, inputs) => this.match?.takeFrame(upTo, inputs));
    socket.on('pong', (sent, tick) => this.match?.prediction.takePong(sent, tick));
    socket.on('refused', (message) => this.lobby.complain(message));
    socket.on('disconnect', () => {
      if (this.match) {
        this.menu.show('The line dropped. The computer plays for you until it is back.');
        this.display.screens.ignoreSteering();
      } else {
        this.room = null;
        this.lobby.showConnecting();
      }
    });
  }

  private takeRoom(room: RoomView): void {
    const me = room.players.find(({ id }) => id === this.ownId);
    if (!me) return;
    const isFirstSight = this.room === null || !this.isInLobby;
    this.room = room;
    this.lobby.takeRoom(this.code ?? '', room, me);
    if (room.stage === 'playing') return this.match?.seatPlayers(room, me);
    const wasPlaying = this.match !== null;
    this.endMatch();
    if (isFirstSight) this.showLobby();
    if (!wasPlaying) return;
    this.handsOffIn = HANDS_OFF_TICKS;
    this.display.screens.ignoreSteering();
  }

  private takeState(state: GameState, coming: readonly PackedInput[]): void {
    const isNew = this.match === null;
    this.match ??= new Match(
      this.display.mounted,
      multiplayerSetup(this.lobby.level, 0),
      state,
      this.send,
    );
    this.match.prediction.takeState(state, coming);
    if (!isNew) return;
    this.isInLobby = false;
    this.display.screens.close();
    if (this.room?.stage === 'playing') this.takeRoom(this.room);
  }

  private endMatch(): void {
    this.match?.end();
    this.match = null;
  }

  private showLobby(): void {
    this.isInLobby = true;
    this.display.mounted.setPhase('lobby');
    this.display.screens.show(this.lobby.view);
  }
}
