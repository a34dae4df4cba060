// What the command, its hosts and their game threads tell each other.
import { Game } from '../../engine/game';
import type { Pack } from '../../engine/pack';
import { setupFor } from '../../formats/setup';
import { ruleSetNamed } from '../../rules/rule-sets';

export const SIDES = ['bot', 'ghosts'] as const;
export type Side = (typeof SIDES)[number];

/** What all the games of one run share. */
export interface GameSettings {
  /** The id of the rule set, if one was asked for. */
  readonly rules?: string;
  readonly pack?: Pack;
  readonly lastTick: number;
  readonly isRecorded: boolean;
}

/** One game to play. */
export interface Job extends GameSettings {
  readonly seed: number;
  /** The real path of each side's module. A side that has none is the built-in one. */
  readonly modules: Partial<Record<Side, string>>;
  /**
   * A game of two modules that crashed or ran out of memory is played again, to find whose fault that
   * was. The second try is slower: it journals each call in a search, and collects garbage between calls.
   */
  readonly isSecondTry?: boolean;
}

/** Why a side loses a game. */
export interface Fault {
  readonly side: Side;
  readonly cause: string;
  /** A file and a line, such as `bots/greedy.mjs:12`. */
  readonly place?: string;
  /** Whether the other side may be the cause, which a second try would show. */
  readonly isInDoubt?: boolean;
}

export type Request = { readonly play: Job } | { readonly replay: Job };

export interface Reply {
  readonly fault?: Fault;
  /** Whether the host must be replaced, since the game's thread is stuck or has left much memory taken. */
  readonly needsNewHost?: boolean;
  readonly replay?: string;
  /** The message of an error that was thrown while no module was running. */
  readonly error?: string;
}

/** Starts the game that `createGame` would start. */
export function startGame({ rules = '', pack, seed }: Job): Game {
  return new Game(setupFor({ rules: ruleSetNamed(rules), pack, seed })).skipOpening();
}
