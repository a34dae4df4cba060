import type { GameEvent, Input, TimedInput } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';

export function inputsByTick(inputs: readonly TimedInput[]): Map<number, TimedInput[]> {
  const byTick = new Map<number, TimedInput[]>();
  for (const input of inputs) {
    const onTick = byTick.get(input.tick);
    if (onTick) onTick.push(input);
    else byTick.set(input.tick, [input]);
  }
  return byTick;
}

/** Plays a recording again, a tick at a time. */
export class Playback {
  readonly game: Game;
  private readonly inputs: ReadonlyMap<number, readonly Input[]>;

  constructor(readonly recording: Recording) {
    this.game = new Game(recording.setup);
    this.inputs = inputsByTick(recording.inputs);
  }

  get isDone(): boolean {
    return this.game.isOver || this.game.state.tick >= this.recording.lastTick;
  }

  step(): readonly GameEvent[] {
    return this.game.tick(this.inputs.get(this.game.state.tick + 1));
  }

  /** Runs to the end, or for so many ticks: a server can verify a long game in short turns. */
  run(ticks = Infinity): Game {
    for (let left = ticks; left > 0 && !this.isDone; left--) this.step();
    return this.game;
  }
}
