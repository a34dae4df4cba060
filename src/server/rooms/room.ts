import { randomInt } from 'node:crypto';
import { MAX_SEED } from '../../engine/random';
import { TICKS_PER_SECOND } from '../../engine/units';
import type { Greeting, Request } from '../protocol/room-requests';
import type { RoomPlace, RoomView } from '../protocol/rooms';
import { fingerprintOf } from '../../formats/replay/fingerprint';
import { multiplayerSetup } from '../../rules/multiplayer';
import { versus } from '../../rules/versus';
import type { RoomLimits } from './limits';
import type { MatchOrder, MatchReport } from './match-driver';
import { type Connection, type Player, RequestRefused, type Send } from './player';
import { Roster } from './roster';
import type { CheckedMaze, RoomThreads, RunningMatch } from './threads';

const FINGERPRINT = fingerprintOf(multiplayerSetup(versus.levels[0], 0));
const JOINED_AGAIN = 'You joined this room again in another tab.';
const DRAINING = 'This server is about to stop. Leave, and create a new room to play on.';

/** A lobby and its games. It keeps time only by `tick`, and knows nothing of sockets. */
export class Room {
  private readonly roster = new Roster();
  private maze = { level: versus.levels[0], needsPlanner: false };
  private countdown = 0;
  /** The check of the last maze that was picked, until it is done. */
  private check: Promise<CheckedMaze> | null = null;
  /** The game, from the start of its countdown until it ends. */
  private match: RunningMatch | null = null;
  private isClosed = false;
  private result: RoomView['result'] = null;
  /** While the server drains, a game that is on may finish, but none may start. */
  isDraining = false;

  constructor(
    private readonly place: RoomPlace,
    private readonly broadcast: Send,
    private readonly limits: RoomLimits,
    private readonly threads: RoomThreads,
    /** This is called if the game's thread fails. */
    private readonly fail: (error: unknown) => void,
  ) {}

  /** Whether the room is empty, or everybody in it has been away for too long. */
  get isAbandoned(): boolean {
    return this.roster.players.every(({ awayTicks }) => awayTicks >= this.limits.seatHeldTicks);
  }

  /** Whether a game is on, or counting down. */
  get hasGame(): boolean {
    return this.match !== null;
  }

  get isPlaying(): boolean {
    return this.hasGame && this.countdown === 0;
  }

  hasSpaceFor(greeting: Greeting): boolean {
    const { roster, limits } = this;
    return roster.players.length < limits.playersInRoom || Boolean(roster.returning(greeting));
  }

  /** Disconnects each of a newcomer's earlier tabs that doesn't answer, which frees its seat. */
  async dropSilentTabs(greeting: Greeting): Promise<void> {
    if (this.roster.returning(greeting)) return;
    const tabs = this.roster.players.filter(({ key }) => greeting.earlierKeys.includes(key));
    await Promise.all(
      tabs.map(async ({ connection }) => {
        if (connection && !(await connection.isAlive())) connection.close(JOINED_AGAIN);
      }),
    );
  }

  join(greeting: Greeting, connection: Connection): Player {
    const { key, name } = greeting;
    const player = this.roster.returning(greeting) ?? this.roster.add(key, name);
    const older = player.connection;
    Object.assign(player, { key, connection, awayTicks: 0 });
    older?.close(JOINED_AGAIN);
    connection.send('welcome', player.id, FINGERPRINT, this.place);
    connection.send('maze', this.maze.level);
    this.broadcastRoom();
    this.order({ type: 'state', player: player.id });
    return player;
  }

  /** Marks a player as away. The computer steers their character until they are back. */
  drop(player: Player, connection: Connection): void {
    if (player.connection !== connection) return;
    player.connection = null;
    if (player.seat !== null) this.order({ type: 'press', seat: player.seat, direction: null });
    this.broadcastRoom();
  }

  /** Carries out a player's request, or throws or rejects with `RequestRefused`. */
  handle(player: Player, request: Request): Promise<void> | void {
    const { roster } = this;
    switch (request.type) {
      case 'press':
        if (player.seat !== null) this.order({ seat: player.seat, ...request });
        return;
      case 'ping':
        return this.order({ player: player.id, ...request });
      case 'name':
        roster.rename(player, request.name);
        break;
      case 'sit':
        if (this.isPlaying) throw new RequestRefused('Seats can change again after this game.');
        roster.sit(player, request.as);
        break;
      case 'maze':
        this.checkHost(player, 'pick the maze');
        this.checkNoGame();
        return this.setMaze(request.level);
      case 'start':
        return this.start(player);
      case 'end':
        this.checkHost(player, 'end the game');
        // The game knows its score, so it answers with its result as it does at any other end.
        return this.order({ type: 'end', host: player.name });
      case 'leave':
        return this.removePlayer(player);
    }
    this.broadcastRoom();
  }

  tick(): void {
    if (this.countdown > 0) this.countDown();
    else this.order({ type: 'tick' });
    for (const player of this.roster.players.filter(({ connection }) => !connection)) {
      this.countAbsence(player);
    }
  }

  close(): void {
    this.isClosed = true;
    this.endMatch();
  }

  private checkHost(player: Player, toDo: string): void {
    if (player !== this.roster.host) throw new RequestRefused(`Only the host can ${toDo}.`);
  }

  private checkNoGame(): void {
    if (this.hasGame) throw new RequestRefused('A game is already on.');
  }

  private async setMaze(value: unknown): Promise<void> {
    const check = (this.check = this.threads.checkMaze(value));
    try {
      const { level, ghostSeats, needsPlanner } = await check;
      if (this.isClosed) return;
      this.maze = { level, needsPlanner };
      this.broadcast('maze', level);
      if (this.roster.setGhostSeats(ghostSeats)) this.broadcastRoom();
    } finally {
      if (this.check === check) this.check = null;
    }
  }

  /** Starts the countdown, once the maze that the host last picked has passed its check. */
  private async start(player: Player): Promise<void> {
    // If the pick is refused, nothing starts, since the host didn't ask to play the previous maze.
    while (this.check) if (!(await this.check.catch(() => null)) || this.isClosed) return;
    this.checkHost(player, 'start the game');
    this.checkNoGame();
    if (this.isDraining) throw new RequestRefused(DRAINING);
    this.match = this.threads.openMatch(this.maze, (report) => this.takeReport(report), this.fail);
    this.countdown = this.limits.countdownTicks;
    this.broadcastRoom();
  }

  private countDown(): void {
    if (--this.countdown === 0) {
      this.result = null;
      this.order({ type: 'begin', level: this.maze.level, seed: randomInt(MAX_SEED) });
    }
    if (this.countdown % TICKS_PER_SECOND === 0) this.broadcastRoom();
  }

  /** A press may arrive just after the game has ended, so an order outside a game is ignored. */
  private order(order: MatchOrder): void {
    if (this.isPlaying) this.match?.take(order);
  }

  private takeReport(report: MatchReport): void {
    if (report.type === 'end') {
      this.result = report.result;
      this.endMatch();
      return this.broadcastRoom();
    }
    const { player, name, args } = report;
    if (player === undefined) this.broadcast(name, ...args);
    else this.roster.players.find(({ id }) => id === player)?.connection?.send(name, ...args);
  }

  private endMatch(): void {
    this.match?.close();
    this.match = null;
  }

  /** Counts a tick away. After long enough, the player stops being host, and then is removed. */
  private countAbsence(player: Player): void {
    const { roster, limits } = this;
    player.awayTicks++;
    const isPlaying = this.isPlaying && player.seat !== null;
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
    if (seat !== null) this.order({ type: 'press', seat, direction: null });
    this.roster.remove(player);
    connection?.close('You left the room.');
    this.broadcastRoom();
  }

  /** Tells the players, and the game, who is here now. */
  private broadcastRoom(): void {
    const { countdown, roster, result } = this;
    this.order({ type: 'seats', seats: roster.seats });
    const waiting = countdown > 0 ? 'countdown' : 'lobby';
    this.broadcast('room', {
      stage: this.isPlaying ? 'playing' : waiting,
      seconds: Math.ceil(countdown / TICKS_PER_SECOND),
      host: roster.host?.id ?? 0,
      players: roster.views,
      result,
    });
  }
}
