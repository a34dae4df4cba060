import type { Game } from '../../../engine/game';
import type { GameState } from '../../../engine/state';
import { toTicks } from '../../../engine/units';

const KEPT_TICKS = toTicks(30);
/** A rewind takes one copy a tick, so this is also how many times faster than play it runs. */
const TICKS_BETWEEN_COPIES = 2;

/** The last 30 seconds of a game, as copies of its state. */
export class RewindBuffer {
  private readonly copies: GameState[] = [];

  /** Call before each tick. Deaths and pauses aren't kept: a rewind jumps straight over them. */
  note(game: Game): void {
    const { tick } = game.state;
    if (!game.isMoving || tick % TICKS_BETWEEN_COPIES === 0) return;
    if (this.copies.at(-1)?.tick !== tick) this.copies.push(game.snapshot());
    while (this.copies[0].tick < tick - KEPT_TICKS) this.copies.shift();
  }

  /** Takes the latest copy. The oldest is never removed, so a long rewind stops there. */
  back(): GameState | undefined {
    return this.copies.length > 1 ? this.copies.pop() : this.copies.at(0);
  }
}
