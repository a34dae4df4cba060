import { safeParse } from 'valibot';
import { toTicks } from '../../engine/units';
import { MAX_SIDE } from '../../maze/limits';
import {
  type Greeting,
  greeting,
  type Refusal,
  request,
  type Request,
  roomCode,
} from '../../protocol/rooms';
import { isObject } from '../../formats/checks';
import { Allowance, Allowances } from './allowance';
import type { RoomLimits } from './limits';
import { type Line, Refused, type Send } from './player';
import { Room } from './room';

const SWEEP_TICKS = toTicks(10);
const COSTS: Record<Request['type'], number> = {
  press: 1,
  ping: 1,
  sit: 5,
  name: 5,
  start: 5,
  maze: 15,
  leave: 0,
};

/** A refused connection. Socket.IO passes `message` and `data` on to the page. */
class Unwelcome extends Error {
  constructor(
    readonly data: Refusal,
    message: string,
  ) {
    super(message);
  }
}

export interface Ticket {
  readonly code: string;
  readonly greeting: Greeting;
}

/** What a connection does once it is in a room. */
export interface Guest {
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
  private readonly connections: Allowances;
  private readonly newRooms: Allowances;
  private ticks = 0;

  constructor(
    private readonly channelOf: (code: string) => Channel,
    private readonly limits: RoomLimits,
  ) {
    this.connections = new Allowances(limits.connections);
    this.newRooms = new Allowances(limits.newRooms);
  }

  get roomCount(): number {
    return this.rooms.size;
  }

  /** Throws `Unwelcome`. */
  admit(address: string, room: unknown, auth: unknown): Ticket {
    if (!this.connections.spend(address)) throw tooOften('connections');
    const [code, hello] = [safeParse(roomCode, room), safeParse(greeting, auth)];
    if (!code.success) throw new Unwelcome('invalid', code.issues[0].message);
    if (!hello.success) throw new Unwelcome('invalid', hello.issues[0].message.slice(0, 200));
    const ticket = { code: code.output, greeting: hello.output };
    this.checkPlace(ticket);
    if (ticket.greeting.create && !this.newRooms.spend(address)) throw tooOften('new rooms');
    return ticket;
  }

  /** Throws `Unwelcome` if the place has gone since `admit`. */
  enter(ticket: Ticket, line: Line): Guest {
    this.checkPlace(ticket);
    const { code } = ticket;
    const room = this.rooms.get(code) ?? new Room(this.channelOf(code).send, this.limits);
    this.rooms.set(code, room);
    const player = room.join(ticket.greeting, line);
    const requests = new Allowance(this.limits.requests);
    const refusals = new Allowance(this.limits.refusals);
    return {
      drop: () => room.drop(player, line),
      request: (message) => {
        if (player.line !== line) return;
        try {
          room.handle(player, checked(message, requests));
        } catch (error) {
          if (!(error instanceof Refused)) this.fail(code, error);
          else if (refusals.spend()) line.send('refused', error.message);
          else line.close('Too many refused requests.');
        }
      },
    };
  }

  tick(): void {
    for (const [code, room] of this.rooms) {
      try {
        room.tick();
        if (room.isDeserted) this.rooms.delete(code);
      } catch (error) {
        this.fail(code, error);
      }
    }
    if (++this.ticks % SWEEP_TICKS > 0) return;
    this.connections.sweep();
    this.newRooms.sweep();
  }

  closeAll(message: string): void {
    for (const code of this.rooms.keys()) this.channelOf(code).close(message);
    this.rooms.clear();
  }

  private checkPlace({ code, greeting: { create, key } }: Ticket): void {
    const room = this.rooms.get(code);
    if (create && room) throw new Unwelcome('code-taken', `There is already a room ${code}.`);
    if (!create && !room) {
      throw new Unwelcome('no-room', `There is no room ${code}. Check the code, or create a room.`);
    }
    if (room && !room.hasPlaceFor(key)) throw new Unwelcome('full', `Room ${code} is full.`);
    if (!room && this.rooms.size >= this.limits.rooms) {
      throw new Unwelcome('full', 'The server has no free room just now.');
    }
  }

  /** A fault in one room ends that room and no other. */
  private fail(code: string, error: unknown): void {
    console.error(`Room ${code} failed:`, error);
    this.rooms.delete(code);
    this.channelOf(code).close('The room ended because of a fault on the server.');
  }
}

function checked(message: unknown, allowance: Allowance): Request {
  const { success, output, issues } = safeParse(request, message);
  if (!allowance.spend(success ? costOf(output) : 1)) {
    throw new Refused('Too many requests. Slow down.');
  }
  if (!success) throw new Refused(`That request isn't valid: ${issues[0].message.slice(0, 200)}`);
  return output;
}

/** Checking the largest maze takes a few ticks from every room, so a tall one costs more. */
function costOf(asked: Request): number {
  const map = asked.type === 'maze' && isObject(asked.level) && asked.level.map;
  const rows = Array.isArray(map) ? Math.min(map.length, MAX_SIDE) : 0;
  return COSTS[asked.type] + rows ** 2 / 200;
}

function tooOften(what: string): Unwelcome {
  return new Unwelcome('too-often', `Too many ${what} from this address. Wait a little.`);
}
