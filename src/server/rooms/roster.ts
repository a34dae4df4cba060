import { pull, range, sortBy } from 'lodash-es';
import { PACMAN_SEAT } from '../../engine/events';
import { MOST_GHOST_SEATS } from '../../rules/multiplayer';
import type { Greeting } from '../protocol/room-requests';
import type { PlayerView } from '../protocol/rooms';
import type { Seats } from './match-driver';
import { type Player, RequestRefused } from './player';

/** Who is in a room, in order of arrival: their seats, and which of them is the host. */
export class Roster {
  readonly players: Player[] = [];
  host: Player | undefined;
  private nextId = 1;
  private ghostSeats = MOST_GHOST_SEATS;

  get views(): PlayerView[] {
    return this.players.map(({ id, name, seat, connection }) => ({
      id,
      name,
      seat,
      connected: connection !== null,
    }));
  }

  get seats(): Seats {
    return range(this.ghostSeats + 1).map((seat) => {
      const player = this.inSeat(seat);
      return player?.connection ? { name: player.name } : undefined;
    });
  }

  /** Finds the player who is coming back: the one with this tab's key, or else with a closed tab's. */
  returning({ key, earlierKeys }: Greeting): Player | undefined {
    return (
      this.players.find((player) => player.key === key) ??
      this.players.find((player) => !player.connection && earlierKeys.includes(player.key))
    );
  }

  inSeat(seat: number): Player | undefined {
    return this.players.find((player) => player.seat === seat);
  }

  /** Adds a player in a ghost's seat, or as a watcher when those seats are taken. */
  add(key: string, name: string): Player {
    const player: Player = {
      id: this.nextId++,
      key,
      name: '',
      seat: null,
      connection: null,
      awayTicks: 0,
    };
    this.players.push(player);
    this.rename(player, name);
    this.seatWatchers();
    this.host ??= player;
    return player;
  }

  remove(player: Player): void {
    pull(this.players, player);
    if (this.host === player) this.host = this.nextHost() ?? this.players.at(0);
    this.seatWatchers();
  }

  /** The longest-standing player who is connected. */
  nextHost(): Player | undefined {
    return this.players.find(({ connection }) => connection !== null);
  }

  /** Sets a name, with the player's id added if it is taken, since results go by name. */
  rename(player: Player, wanted: string): void {
    let name = wanted || `Player ${player.id}`;
    while (this.players.some((other) => other !== player && other.name === name)) {
      name += ` (${player.id})`;
    }
    player.name = name;
  }

  sit(player: Player, as: 'eater' | 'ghost'): void {
    if (as === 'eater') {
      const pacman = this.inSeat(PACMAN_SEAT);
      if (pacman && pacman !== player) {
        throw new RequestRefused(`${pacman.name} already has the eater's seat.`);
      }
      player.seat = PACMAN_SEAT;
    } else if (player.seat === PACMAN_SEAT) {
      player.seat = null;
    }
    this.seatWatchers();
  }

  /** Gives the room as many ghosts' seats as its maze has. Returns whether that is a change. */
  setGhostSeats(count: number): boolean {
    if (count === this.ghostSeats) return false;
    this.ghostSeats = count;
    for (const player of this.players) if ((player.seat ?? 0) > count) player.seat = null;
    this.seatWatchers();
    return true;
  }

  private seatWatchers(): void {
    const free = range(1, this.ghostSeats + 1).filter((seat) => !this.inSeat(seat));
    // Connected watchers get a seat before those who are away.
    for (const player of sortBy(this.players, ({ awayTicks }) => awayTicks > 0)) {
      player.seat ??= free.shift() ?? null;
    }
  }
}
