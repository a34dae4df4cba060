import type { ServerEvents } from '../../protocol/rooms';

export type Send = <Name extends keyof ServerEvents>(
  name: Name,
  ...args: Parameters<ServerEvents[Name]>
) => unknown;

/** A connection, as far as a room needs to know it. */
export interface Line {
  readonly send: Send;
  /** Says why, and hangs up. */
  close(message: string): void;
}

export interface Player {
  readonly id: number;
  readonly key: string;
  name: string;
  /** Null watches. */
  seat: number | null;
  /** Null while they are away. */
  line: Line | null;
  awayTicks: number;
}

/** A request that the room turns down. The message is for the player. */
export class Refused extends Error {}
