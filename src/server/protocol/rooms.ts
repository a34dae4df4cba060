import * as v from 'valibot';
import type { Level } from '../../engine/level';
import type { GameState } from '../../engine/state';
import type { Encounter } from '../../engine/encounters';
import type { Direction } from '../../maze/direction';
import type { Verdict } from '../../rules/multiplayer';
import type { Request } from './room-requests';

// What a page and a room say to each other over Socket.IO.

/** Raise this whenever a message, or the game that it stands for, changes. A page and a server must have the same version. */
export const PROTOCOL_VERSION = 3;

/** There are no vowels, so that no code spells a word, and no letters that are easily misread. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 5;
const MAX_PLAYER_NAME = 16;
/** How many earlier tabs' keys a page may offer. */
export const MAX_EARLIER_KEYS = 20;
/** How far past the server's own tick a press may be timed. */
export const MAX_LEAD_TICKS = 45;
export const TICKS_BETWEEN_PINGS = 20;
/** This is enough for a 128 × 128 level with its settings and 64 of the largest pictures. */
export const MAX_MESSAGE_BYTES = 128_000;

export const roomCode = v.pipe(
  v.string('The room code is missing.'),
  v.transform((code) => code.trim().toUpperCase()),
  v.regex(new RegExp(`^[A-Z]{${CODE_LENGTH}}$`), `A room code is ${CODE_LENGTH} letters.`),
);

export const playerName = v.pipe(
  v.string(),
  v.transform((name) => name.trim()),
  v.maxLength(MAX_PLAYER_NAME, `A name has at most ${MAX_PLAYER_NAME} characters.`),
  v.regex(/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]*$/u, "A name can't hold control characters."),
);

export interface PlayerView {
  readonly id: number;
  readonly name: string;
  /** Seat 0 is the eater's, and the ghosts' seats follow. A watcher has null. */
  readonly seat: number | null;
  readonly connected: boolean;
}

export interface RoomView {
  readonly stage: 'lobby' | 'countdown' | 'playing';
  /** Whole seconds left in the countdown. */
  readonly seconds: number;
  readonly host: number;
  readonly players: readonly PlayerView[];
  /** How the last game ended, until the next starts. */
  readonly result: (Verdict & { score: number; feats: readonly Encounter[] }) | null;
}

/** An input as `[tick, seat, direction]`, which is a third the size of its object. */
export type PackedInput = readonly [number, number, Direction | null];

/** Where a room is. */
export interface RoomPlace {
  readonly code: string;
  /** Identifies the server's process. It changes at each start. */
  readonly processId: string;
}

export interface ServerEvents {
  /** The first event. It gives the player's id, the fingerprint of the server's rules, and the room. */
  welcome(you: number, rules: string, place: RoomPlace): void;
  room(view: RoomView): void;
  maze(level: Level): void;
  /** The whole state. It is sent when a game starts or is joined, and now and then to correct drift. */
  state(state: GameState, coming: readonly PackedInput[]): void;
  /** The game has run up to `tick`. The inputs are new since the last frame, and may be for later ticks. */
  frame(tick: number, inputs: readonly PackedInput[]): void;
  pong(sent: number, tick: number): void;
  refused(message: string): void;
  /** Another tab of this browser is joining. It takes this player's seat if this one stays silent. */
  rollCall(answer: () => void): void;
  /** The room has let this player go, and connecting again won't help. */
  closed(message: string): void;
}

export interface ClientEvents {
  request(request: Request): void;
}

/** Why a connection was refused, in its error's `data`. */
export type Refusal = 'invalid' | 'no-room' | 'code-taken' | 'full' | 'too-often';
