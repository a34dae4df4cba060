import type { ServerEvents } from '../protocol/rooms';

export type Send = <Name extends keyof ServerEvents>(
  name: Name,
  ...args: Parameters<ServerEvents[Name]>
) => unknown;

/** A connection, as far as a room needs to know it. */
export interface Connection {
  readonly send: Send;
  /** Sends the reason, and disconnects. */
  close(message: string): void;
  /** Finds out whether the line still works, which may take a few seconds. */
  isAlive(): Promise<boolean>;
}

export interface Player {
  readonly id: number;
  /** The secret of the tab that last had this seat. */
  key: string;
  name: string;
  /** This is null for a watcher. */
  seat: number | null;
  /** This is null while the player is away. */
  connection: Connection | null;
  awayTicks: number;
}

/** A request that the room turns down. The message is for the player. */
export class RequestRefused extends Error {}
