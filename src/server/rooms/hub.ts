import { randomUUID } from 'node:crypto';
import { safeParse } from 'valibot';
import { toTicks } from '../../engine/units';
import { MAX_SIDE } from '../../maze/limits';
import { type Greeting, greeting, request, type Request } from '../protocol/room-requests';
import { type Refusal, roomCode } from '../protocol/rooms';
import { isObject } from '../../formats/checks';
import { TokenBucket, BucketsByAddress } from './token-bucket';
import { Capacity } from './capacity';
import type { RoomLimits } from './limits';
import { type Connection, RequestRefused, type Send } from './player';
import { Room } from './room';
import type { RoomThreads } from './threads';

const SWEEP_TICKS = toTicks(10);
const MEASURE_TICKS = toTicks(0.5);
const COSTS: Record<Request['type'], number> = {
  press: 1,
  ping: 1,
  sit: 5,
  name: 5,
  start: 5,
  end: 5,
  maze: 15,
  leave: 0,
};

/** A refused connection. Socket.IO passes `message` and `data` on to the page. */
class ConnectionRefused extends Error {
  constructor(
    readonly data: Refusal,
    message: string,
  ) {
    super(message);
  }
}

/** A connection's room code and greeting, once they have been checked. */
export interface Admission {
  readonly code: string;
  readonly greeting: Greeting;
}

/** What to call when a connection in a room sends a request, or drops. */
export interface ConnectionHandlers {
  request(message: unknown): void;
  drop(): void;
}

/** Sends to, or closes, all the connections of a room. */
export interface Channel {
  readonly send: Send;
  close(message: string): void;
}

/** All the rooms of this process, and the checks on whatever reaches them. */
export class Hub {
  private readonly rooms = new Map<string, Room>();
  private readonly connections: BucketsByAddress;
  private readonly newRooms: BucketsByAddress;
  private readonly capacity: Capacity;
  private readonly processId = randomUUID();
  private ticks = 0;
  /** The last tick on which any room had a game. */
  private lastGameTick = -Infinity;
  private isDraining = false;

  constructor(
    private readonly channelOf: (code: string) => Channel,
    private readonly limits: RoomLimits,
    private readonly threads: RoomThreads,
    /** If a letter is given, the code of every room in this process starts with it. */
    private readonly letter = '',
  ) {
    this.connections = new BucketsByAddress(limits.connections);
    this.newRooms = new BucketsByAddress(limits.newRooms);
    this.capacity = new Capacity(limits);
  }

  get roomCount(): number {
    return this.rooms.size;
  }

  /** Whether a drain is complete: no game is on, and the last one's result has been shown. */
  get isDrained(): boolean {
    return this.isDraining && this.ticks - this.lastGameTick > this.limits.resultTicks;
  }

  /** Checks a new connection's room code, greeting and rate, or throws `ConnectionRefused`. */
  async admit(address: string, room: unknown, auth: unknown): Promise<Admission> {
    const [code, hello] = [safeParse(roomCode, room), safeParse(greeting, auth)];
    const admission = code.success && hello.success && this.place(code.output, hello.output);
    if (!this.connections.spend(address)) throw tooOften('connections');
    if (!admission) {
      const [issue] = code.issues ?? hello.issues ?? [];
      throw new ConnectionRefused('invalid', String(issue?.message).slice(0, 200));
    }
    await this.rooms.get(admission.code)?.dropSilentTabs(admission.greeting);
    this.checkRoom(admission);
    if (admission.greeting.create && !this.newRooms.spend(address)) throw tooOften('new rooms');
    return admission;
  }

  /** Joins or creates the room. Throws `ConnectionRefused` if things have changed since `admit`. */
  enter(admission: Admission, connection: Connection): ConnectionHandlers {
    const { code } = admission;
    if (admission.greeting.create) this.checkNewRoom();
    this.checkRoom(admission);
    const room = this.rooms.get(code) ?? this.open(code);
    const player = room.join(admission.greeting, connection);
    const requests = new TokenBucket(this.limits.requests);
    const refusals = new TokenBucket(this.limits.refusals);
    const takeError = (error: unknown): void => {
      if (!(error instanceof RequestRefused)) this.fail(code, room, error);
      else if (refusals.spend()) connection.send('refused', error.message);
      else connection.close('Too many refused requests.');
    };
    return {
      drop: () => room.drop(player, connection),
      request: (message) => {
        if (player.connection !== connection) return;
        try {
          room.handle(player, checked(message, requests))?.catch(takeError);
        } catch (error) {
          takeError(error);
        }
      },
    };
  }

  tick(): void {
    let games = 0;
    for (const [code, room] of this.rooms) {
      try {
        room.tick();
        if (room.hasGame) this.lastGameTick = this.ticks;
        if (room.isPlaying) games++;
        if (room.isAbandoned) this.free(code, room);
      } catch (error) {
        this.fail(code, room, error);
      }
    }
    if (++this.ticks % MEASURE_TICKS === 0) this.capacity.measure(games);
    if (this.ticks % SWEEP_TICKS > 0) return;
    this.connections.sweep();
    this.newRooms.sweep();
  }

  /** Takes no more rooms, and starts no more games. */
  drain(): void {
    this.isDraining = true;
    for (const room of this.rooms.values()) room.isDraining = true;
  }

  closeAll(message: string): void {
    for (const [code, room] of this.rooms) {
      this.free(code, room);
      this.channelOf(code).close(message);
    }
  }

  private open(code: string): Room {
    const { processId, limits, threads } = this;
    const fail = (error: unknown): void => this.fail(code, room, error);
    const room = new Room({ code, processId }, this.channelOf(code).send, limits, threads, fail);
    this.rooms.set(code, room);
    return room;
  }

  private free(code: string, room: Room): void {
    room.close();
    this.rooms.delete(code);
  }

  /**
   * Decides which room a connection is for. A page tries code after code to find a process that
   * will take a new room, so a refusal here doesn't count against its address.
   */
  private place(asked: string, hello: Greeting): Admission {
    if (!hello.create) return { code: asked, greeting: hello };
    this.checkNewRoom();
    return { code: this.letter + asked.slice(this.letter.length), greeting: hello };
  }

  /** Throws unless this process would take a new room. */
  private checkNewRoom(): void {
    if (this.isDraining) {
      throw new ConnectionRefused('full', 'The server is about to stop. Try again in a moment.');
    }
    if (this.rooms.size >= Math.min(this.limits.rooms, this.capacity.rooms)) {
      throw new ConnectionRefused('full', 'The server has no free room just now.');
    }
  }

  private checkRoom({ code, greeting: hello }: Admission): void {
    const { create, processId } = hello;
    const room = this.rooms.get(code);
    if (create && room) {
      throw new ConnectionRefused('code-taken', `There is already a room ${code}.`);
    }
    if (!create && !room) throw new ConnectionRefused('no-room', this.whyGone(code, processId));
    if (room && !room.hasSpaceFor(hello)) {
      throw new ConnectionRefused('full', `Room ${code} is full.`);
    }
  }

  /** Says why a room isn't here. `processId` names the process where the player last saw it. */
  private whyGone(code: string, processId: string | null): string {
    if (!processId) return `There is no room ${code}. Check the code, or create a room.`;
    const cause =
      processId === this.processId ? 'everyone had left' : 'its server was restarted or stopped';
    return `Room ${code} has ended, because ${cause}. Create a new room to play on.`;
  }

  /** Closes a room whose code has thrown, so that the other rooms go on. */
  private fail(code: string, room: Room, error: unknown): void {
    if (this.rooms.get(code) !== room) return;
    console.error(`Room ${code} failed:`, error);
    this.free(code, room);
    this.channelOf(code).close('The room ended because of a fault on the server.');
  }
}

/** Charges a message to its sender's allowance and validates it, or throws `RequestRefused`. */
function checked(message: unknown, bucket: TokenBucket): Request {
  const { success, output, issues } = safeParse(request, message);
  if (!bucket.spend(success ? costOf(output) : 1)) {
    throw new RequestRefused('Too many requests. Slow down.');
  }
  if (!success) {
    throw new RequestRefused(`That request isn't valid: ${issues[0].message.slice(0, 200)}`);
  }
  return output;
}

/** A request's cost in tokens. A tall maze costs more, since other mazes wait for its check. */
function costOf(asked: Request): number {
  const map = asked.type === 'maze' && isObject(asked.level) && asked.level.map;
  const rows = Array.isArray(map) ? Math.min(map.length, MAX_SIDE) : 0;
  return COSTS[asked.type] + rows ** 2 / 200;
}

function tooOften(what: string): ConnectionRefused {
  return new ConnectionRefused('too-often', `Too many ${what} from this address. Wait a little.`);
}
