import { randomInt } from 'node:crypto';
import type { Level } from '../../engine/level';
import { MAX_SEED } from '../../engine/random';
import { TICKS_PER_SECOND } from '../../engine/units';
import { describeFirstError } from '../../maze/problem';
import type { Greeting, Request, RoomView } from '../../protocol/rooms';
import { readLevelObject } from '../../formats/level';
import { fingerprintOf } from '../../formats/replay/fingerprint';
import { togetherOn } from '../../rules/together';
import { versus } from '../../rules/versus';
import type { RoomLimits } from './limits';
import { Match } from './match';
import { type Line, type Player, Refused, type Send } from './player';
import { Roster } from './roster';

const FINGERPRINT = fingerprintOf(togetherOn(versus.levels[0], 0));

/** A lobby and the games played in it. It keeps time only by `tick`, and knows nothing of sockets. */
export class Room {
  private readonly roster = new Roster();
  private level: Level = versus.levels[0];
  private countdown = 0;
  private match: Match | null = null;
  private result: RoomView['result'] = null;

  constructor(
    private readonly broadcast: Send,
    private readonly limits: RoomLimits,
  ) {}

  /** Nobody is in it, or everybody has been away for too long. */
  get isDeserted(): boolean {
    return this.roster.players.every(({ awayTicks }) => awayTicks >= this.limits.seatHeldTicks);
  }

  hasPlaceFor(key: string): boolean {
    return (
      this.roster.players.length < this.limits.playersInRoom || Boolean(this.roster.withKey(key))
    );
  }

  join({ key, name }: Greeting, line: Line): Player {
    const player = this.roster.withKey(key) ?? this.roster.add(key, name);
    const older = player.line;
    Object.assign(player, { line, awayTicks: 0 });
    older?.close('You joined this room again in another tab.');
    line.send('welcome', player.id, FINGERPRINT);
    line.send('maze', this.level);
    this.announce();
    this.match?.sendState(line.send);
    return player;
  }

  /** Their character goes to the computer until they are back. */
  drop(player: Player, line: Line): void {
    if (player.line !== line) return;
    player.line = null;
    if (player.seat !== null) this.match?.press(player.seat, null);
    this.announce();
  }

  /** Throws `Refused`. */
  handle(player: Player, request: Request): void {
    const { match, roster } = this;
    switch (request.type) {
      case 'press':
        // A press can cross the end of the game on its way here, so a stray one is no fault.
        if (player.seat !== null) match?.press(player.seat, request.direction, request.tick);
        return;
      case 'ping':
        if (match) player.line?.send('pong', request.sent, match.game.state.tick);
        return;
      case 'name':
        roster.rename(player, request.name);
        break;
      case 'sit':
        if (match) throw new Refused('Seats can change again after this game.');
        roster.sit(player, request.as);
        break;
      case 'maze':
        this.checkHost(player, 'pick the maze');
        return this.setMaze(request.level);
      case 'start':
        this.checkHost(player, 'start the game');
        this.countdown = this.limits.countdownTicks;
        break;
      case 'leave':
        return this.dismiss(player);
    }
    this.announce();
  }

  tick(): void {
    if (this.match) this.play(this.match);
    else if (this.countdown > 0) this.countDown();
    for (const player of this.roster.players.filter(({ line }) => !line)) this.miss(player);
  }

  private checkHost(player: Player, toDo: string): void {
    if (player !== this.roster.host) throw new Refused(`Only the host can ${toDo}.`);
    if (this.match || this.countdown > 0) throw new Refused('A game is already on.');
  }

  private setMaze(value: unknown): void {
    const { level, problems } = readLevelObject(value);
    if (!level) throw new Refused(`That maze can't be played. ${describeFirstError(problems)}`);
    this.level = level;
    this.broadcast('maze', level);
  }

  private countDown(): void {
    if (--this.countdown === 0) {
      this.result = null;
      this.match = new Match(
        togetherOn(this.level, randomInt(MAX_SEED)),
        this.broadcast,
        (seat) => {
          const player = this.roster.inSeat(seat);
          return player?.line ? player : undefined;
        },
      );
    }
    if (this.countdown % TICKS_PER_SECOND === 0) this.announce();
  }

  private play(match: Match): void {
    match.tick();
    const { state, isOver } = match.game;
    if (!isOver) return;
    this.result = { eaterWon: state.phase === 'won', score: state.score, feats: match.feats };
    this.match = null;
    this.announce();
  }

  private miss(player: Player): void {
    const { roster, limits } = this;
    player.awayTicks++;
    const isPlaying = this.match !== null && player.seat !== null;
    if (player.awayTicks >= limits.seatHeldTicks && !isPlaying) return this.dismiss(player);
    const successor =
      player === roster.host && player.awayTicks >= limits.hostHeldTicks && roster.successor();
    if (!successor) return;
    roster.host = successor;
    this.announce();
  }

  private dismiss(player: Player): void {
    const { line, seat } = player;
    player.line = null;
    if (seat !== null) this.match?.press(seat, null);
    this.roster.remove(player);
    line?.close('You left the room.');
    this.announce();
  }

  private announce(): void {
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
