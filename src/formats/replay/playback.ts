import { groupBy } from 'lodash-es';
import type { GameEvent, Input } from '../../engine/events';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';

/** How far into a recording a tick is, from 0 to 1. */
export function shareOf(tick: number, lastTick: number): number {
  return (tick + OPENING_TICKS + 1) / (lastTick + OPENING_TICKS + 1);
}

/** Plays a recording again, a tick at a time. */
export class Playback {
  readonly game: Game;
  private readonly inputs: Partial<Record<number, readonly Input[]>>;

  constructor(readonly recording: Recording) {
    this.game = new Game(recording.setup);
    this.inputs = groupBy(recording.inputs, 'tick');
  }

  get isDone(): boolean {
    return this.game.isOver || this.game.state.tick >= this.recording.lastTick;
  }

  step(): readonly GameEvent[] {
    return this.game.tick(this.inputs[this.game.state.tick + 1]);
  }

  /** Runs to the end of the recording, or for at most `ticks` ticks. */
  run(ticks = Infinity): Game {
    for (let left = ticks; left > 0 && !this.isDone; left--) this.step();
    return this.game;
  }
}
