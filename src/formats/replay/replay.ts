import { digest } from '../../engine/digest';
import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import type { Phase } from '../../engine/state';

/** How a game stood after its last tick. */
export interface Result {
  readonly phase: Phase;
  readonly level: number;
  readonly score: number;
  readonly lives: number;
  readonly remaining: number;
  /** A digest of the cells that the characters are on. */
  readonly positions: string;
}

/** A recording, and the result that it claims. Only playing it shows whether the claim is true. */
export interface Replay extends Recording {
  readonly result: Result;
}

export function resultOf({ state }: Game): Result {
  const { phase, level, score, lives, remaining, pacman, ghosts } = state;
  const positions = digest([pacman, ...ghosts].map(({ cell }) => cell));
  return { phase, level, score, lives, remaining, positions };
}

/** Lists each way in which a game that was played to the end differs from what its replay claims. */
export function differences(replay: Replay, game: Game): string[] {
  const claimed: Record<string, unknown> = { lastTick: replay.lastTick, ...replay.result };
  return Object.entries({ lastTick: game.state.tick, ...resultOf(game) })
    .filter(([name, value]) => value !== claimed[name])
    .map(([name, value]) => `${name}: claimed ${claimed[name]}, but got ${value}`);
}
