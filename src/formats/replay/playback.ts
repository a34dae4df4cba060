import { groupBy } from 'lodash-es';
import type { GameEvent, Input } from '../../engine/events';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { Game } from '../../engine/game';
import { giveRecordedTargets, type GivenTarget } from '../../engine/given-targets';
import type { Recording } from '../../engine/recording';

/** How far into a recording a tick is, from 0 to 1. */
export function shareOf(tick: number, lastTick: number): number {
  return (tick + OPENING_TICKS + 1) / (lastTick + OPENING_TICKS + 1);
}

/** Plays a recording again, a tick at a time. */
export class Playback {
  readonly game: Game;
  private readonly inputs: Partial<Record<number, readonly Input[]>>;
  private readonly targets: Partial<Record<number, readonly GivenTarget[]>>;

  constructor(readonly recording: Recording) {
    this.game = new Game(recording.setup);
    this.inputs = groupBy(recording.inputs, 'tick');
    this.targets = groupBy(recording.targets, 'tick');
  }

  get isDone(): boolean {
    return this.game.isOver || this.game.state.tick >= this.recording.lastTick;
  }

  step(): readonly GameEvent[] {
    return this.stepIn(this.game);
  }

  /** Runs the recording's next tick in a game, which may be a copy that is looking ahead. */
  stepIn(game: Game): readonly GameEvent[] {
    const tick = game.state.tick + 1;
    giveRecordedTargets(game, this.targets[tick]);
    return game.tick(this.inputs[tick]);
  }

  /** Runs to the end of the recording, or for at most `ticks` ticks. */
  run(ticks = Infinity): Game {
    for (let left = ticks; left > 0 && !this.isDone; left--) this.step();
    return this.game;
  }
}
