import type { Level } from '../../engine/level';
import type { Setup } from '../../engine/setup';
import type { Direction } from '../../maze/direction';
import type { RoomView, ServerEvents } from '../protocol/rooms';
import { endedBy, multiplayerSetup, type Verdict, verdictOn } from '../../rules/multiplayer';
import { Match } from './match';
import type { Player, Send } from './player';

/** The connected player in each seat, if any. */
export type Seats = readonly (Pick<Player, 'name'> | undefined)[];

/** What a room tells its game. Orders and reports are plain data, so they can cross to a thread. */
export type MatchOrder =
  | { type: 'begin'; level: Level; seed: number }
  | { type: 'seats'; seats: Seats }
  | { type: 'tick' }
  | { type: 'press'; seat: number; direction: Direction | null; tick?: number }
  | { type: 'ping'; player: number; sent: number }
  | { type: 'state'; player: number }
  | { type: 'end'; host: string };

/** What a game tells its room. An event goes to the player with that id, or else to everyone. */
export type MatchReport =
  | {
      type: 'event';
      player?: number;
      name: keyof ServerEvents;
      args: Parameters<ServerEvents[keyof ServerEvents]>;
    }
  | { type: 'end'; result: RoomView['result'] };

/** A rematch reuses its level's setup, so that the engine keeps the maze's distance tables. */
const setups = new WeakMap<Level, Setup>();

/** Carries out a room's orders on a `Match`, from `begin` until the game is over. */
export class MatchDriver {
  private match?: Match;
  private seats: Seats = [];

  constructor(private readonly report: (report: MatchReport) => void) {}

  take(order: MatchOrder): void {
    const { match } = this;
    if (order.type === 'begin') return this.begin(order.level, order.seed);
    if (!match) return;
    switch (order.type) {
      case 'seats':
        this.seats = order.seats;
        return;
      case 'tick':
        return this.tick(match);
      case 'press':
        return match.press(order.seat, order.direction, order.tick);
      case 'ping':
        this.sendTo(order.player)('pong', order.sent, match.game.state.tick);
        return;
      case 'state':
        return match.sendState(this.sendTo(order.player));
      case 'end':
        return this.end(match, endedBy(order.host));
    }
  }

  private begin(level: Level, seed: number): void {
    const setup = setups.get(level) ?? multiplayerSetup(level, seed);
    setups.set(level, setup);
    this.match = new Match({ ...setup, seed }, this.sendTo(), (seat) => this.seats[seat]);
  }

  private tick(match: Match): void {
    match.tick();
    if (match.game.isOver) this.end(match, verdictOn(match.game));
  }

  private end({ game, feats }: Match, verdict: Verdict): void {
    this.match = undefined;
    this.report({ type: 'end', result: { ...verdict, score: game.state.score, feats } });
  }

  private sendTo(player?: number): Send {
    return (name, ...args) => this.report({ type: 'event', player, name, args });
  }
}
