import { randomInt } from 'node:crypto';
import type { Level } from '../../engine/level';
import { MAX_SEED } from '../../engine/random';
import { TICKS_PER_SECOND } from '../../engine/units';
import { describeFirstError } from '../../maze/problem';
import type { Greeting, Request } from '../../protocol/room-requests';
import type { RoomPlace, RoomView } from '../../protocol/rooms';
import { readLevelObject } from '../../formats/level';
import { fingerprintOf } from '../../formats/replay/fingerprint';
import { multiplayerSetup } from '../../rules/multiplayer';
import { versus } from '../../rules/versus';
import type { RoomLimits } from './limits';
import { Match } from './match';
import { type Connection, type Player, RequestRefused, type Send } from './player';
import { Roster } from './roster';

const FINGERPRINT = fingerprintOf(multiplayerSetup(versus.levels[0], 0));
const DRAINING = 'This server is about to stop. Leave, and create a new room to play on.';

/** A lobby and its games. It keeps time only by `tick`, and knows nothing of sockets. */
export class Room {
  private readonly roster = new Roster();
  private level: Level = versus.levels[0];
  private countdown = 0;
  private match: Match | null = null;
  private result: RoomView['result'] = null;
  /** Set while the server drains: a game that is on may finish, but none may start. */
  isDraining = false;

  constructor(
    private readonly place: RoomPlace,
    private readonly broadcast: Send,
    private readonly limits: RoomLimits,
  ) {}

  /** Nobody is in it, or everybody has been away for too long. */
  get isAbandoned(): boolean {
    return this.roster.players.every(({ awayTicks }) => awayTicks >= this.limits.seatHeldTicks);
  }

  /** Whether a game is on, or counting down. */
  get hasGame(): boolean {
    return this.match !== null || this.countdown > 0;
  }

  hasSpaceFor(greeting: Greeting): boolean {
    const { roster, limits } = this;
    return roster.players.length < limits.playersInRoom || Boolean(roster.returning(greeting));
  }

  join(greeting: Greeting, connection: Connection): Player {
    const { key, name } = greeting;
    const player = this.roster.returning(greeting) ?? this.roster.add(key, name);
    const older = player.connection;
    Object.assign(player, { key, connection, awayTicks: 0 });
    older?.close('You joined this room again in another tab.');
    connection.send('welcome', player.id, FINGERPRINT, this.place);
    connection.send('maze', this.level);
    this.broadcastRoom();
    this.match?.sendState(connection.send);
    return player;
  }

  /** Marks a player as away. The computer steers their character until they are back. */
  drop(player: Player, connection: Connection): void {
    if (player.connection !== connection) return;
    player.connection = null;
    if (player.seat !== null) this.match?.press(player.seat, null);
    this.broadcastRoom();
  }

  /** Carries out a player's request, or throws `RequestRefused`. */
  handle(player: Player, request: Request): void {
    const { match, roster } = this;
    switch (request.type) {
      case 'press':
        // A press may arrive just after the game has ended, so one outside a game is ignored.
        if (player.seat !== null) match?.press(player.seat, request.direction, request.tick);
        return;
      case 'ping':
        if (match) player.connection?.send('pong', request.sent, match.game.state.tick);
        return;
      case 'name':
        roster.rename(player, request.name);
        break;
      case 'sit':
        if (match) throw new RequestRefused('Seats can change again after this game.');
        roster.sit(player, request.as);
        break;
      case 'maze':
        this.checkHost(player, 'pick the maze');
        return this.setMaze(request.level);
      case 'start':
        this.checkHost(player, 'start the game');
        if (this.isDraining) throw new RequestRefused(DRAINING);
        this.countdown = this.limits.countdownTicks;
        break;
      case 'leave':
        return this.removePlayer(player);
    }
    this.broadcastRoom();
  }

  tick(): void {
    if (this.match) this.play(this.match);
    else if (this.countdown > 0) this.countDown();
    for (const player of this.roster.players.filter(({ connection }) => !connection)) {
      this.countAbsence(player);
    }
  }

  private checkHost(player: Player, toDo: string): void {
    if (player !== this.roster.host) throw new RequestRefused(`Only the host can ${toDo}.`);
    if (this.hasGame) throw new RequestRefused('A game is already on.');
  }

  private setMaze(value: unknown): void {
    const { level, problems } = readLevelObject(value);
    if (!level) {
      throw new RequestRefused(`That maze can't be played. ${describeFirstError(problems)}`);
    }
    this.level = level;
    this.broadcast('maze', level);
  }

  private countDown(): void {
    if (--this.countdown === 0) {
      this.result = null;
      this.match = new Match(
        multiplayerSetup(this.level, randomInt(MAX_SEED)),
        this.broadcast,
        (seat) => {
          const player = this.roster.inSeat(seat);
          return player?.connection ? player : undefined;
        },
      );
    }
    if (this.countdown % TICKS_PER_SECOND === 0) this.broadcastRoom();
  }

  private play(match: Match): void {
    match.tick();
    const { state, isOver } = match.game;
    if (!isOver) return;
    this.result = { eaterWon: state.phase === 'won', score: state.score, feats: match.feats };
    this.match = null;
    this.broadcastRoom();
  }

  /** Counts a tick away. After long enough, the player stops being host, and then is removed. */
  private countAbsence(player: Player): void {
    const { roster, limits } = this;
    player.awayTicks++;
    const isPlaying = this.match !== null && player.seat !== null;
    if (player.awayTicks >= limits.seatHeldTicks && !isPlaying) return this.removePlayer(player);
    const nextHost =
      player === roster.host && player.awayTicks >= limits.hostHeldTicks && roster.nextHost();
    if (!nextHost) return;
    roster.host = nextHost;
    this.broadcastRoom();
  }

  private removePlayer(player: Player): void {
    const { connection, seat } = player;
    player.connection = null;
    if (seat !== null) this.match?.press(seat, null);
    this.roster.remove(player);
    connection?.close('You left the room.');
    this.broadcastRoom();
  }

  private broadcastRoom(): void {
    const { match, countdown, roster, result } = this;
    const waiting = countdown > 0 ? 'countdown' : 'lobby';
    this.broadcast('room', {
      stage: match ? 'playing' : waiting,
      seconds: Math.ceil(countdown / TICKS_PER_SECOND),
      host: roster.host?.id ?? 0,
      players: roster.views,
      result,
    });
  }
}
