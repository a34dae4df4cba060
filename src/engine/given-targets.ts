// A program may give the hunting ghosts their targets, in place of their personalities.
// Its answers are recorded as presses are, so the game plays again without the program.
import { isEqual } from 'lodash-es';
import type { Point } from '../maze/point';
import type { GameEvent, Input } from './events';
import type { Game } from './game';
import type { Ghost } from './ghost';

/** A given target lies no farther than this from the top left corner, across or down. */
export const FARTHEST_TARGET = 1_000_000;

/** From the start of this tick, a ghost hunts toward this point. Null leaves it to its personality. */
export interface GivenTarget {
  readonly tick: number;
  /** Its place in the list of ghosts. */
  readonly ghost: number;
  readonly target: Point | null;
}

/**
 * Runs one tick, and asks for a ghost's target when it first hunts and at each junction after that.
 * If `ask` throws, the tick is finished without it, and the error is returned.
 */
export function tickWithTargets(
  game: Game,
  inputs: readonly Input[],
  ask: (ghost: number) => Point | null,
): { events: readonly GameEvent[]; changes: GivenTarget[]; errors: unknown[] } {
  const changes: GivenTarget[] = [];
  const errors: unknown[] = [];
  // A playback sets targets at the start of a tick, so a ghost is asked at most once in each.
  const asked = new Set<number>();
  const giveTarget = ({ isHunting, role: { index }, state }: Ghost): void => {
    if (!isHunting || asked.has(index) || errors.length > 0) return;
    asked.add(index);
    try {
      const target = ask(index);
      if (!isEqual(target, state.givenTarget ?? null)) {
        changes.push({ tick: game.state.tick, ghost: index, target });
      }
      state.givenTarget = target;
    } catch (error) {
      errors.push(error);
    }
  };

  const events = game.tick(inputs, giveTarget);
  if (game.state.phase === 'playing') {
    game.ghosts.filter(({ state }) => state.givenTarget === undefined).forEach(giveTarget);
  }
  return { events, changes, errors };
}

/** Gives the ghosts the targets that were recorded for the next tick. */
export function giveRecordedTargets({ state }: Game, targets: readonly GivenTarget[] = []): void {
  for (const { ghost, target } of targets) {
    if (ghost < state.ghosts.length) state.ghosts[ghost].givenTarget = target;
  }
}
