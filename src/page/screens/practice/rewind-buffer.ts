import type { Game } from '../../../engine/game';
import type { GameState } from '../../../engine/state';
import { toTicks } from '../../../engine/units';

const KEPT_TICKS = toTicks(30);
/** One copy is taken back each tick of a rewind, so this is also how fast it runs. */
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

  /** One step further back. It stays on the oldest copy once it gets there. */
  back(): GameState | undefined {
    return this.copies.length > 1 ? this.copies.pop() : this.copies.at(0);
  }
}
