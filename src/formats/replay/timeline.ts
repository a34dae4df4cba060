import type { GameEvent } from '../../engine/events';
import type { Recording } from '../../engine/recording';
import type { GameState } from '../../engine/state';
import { TICKS_PER_SECOND } from '../../engine/units';
import { Playback } from './playback';

const MAX_SNAPSHOTS = 3600;

/** A playback that can jump about, from snapshots taken along the way. */
export class Timeline extends Playback {
  readonly firstTick = this.game.state.tick;
  private readonly snapshots: GameState[] = [this.game.snapshot()];
  /** The ticks between snapshots: a second, or more in a replay of over an hour. */
  private readonly spacing: number;

  constructor(recording: Recording) {
    super(recording);
    this.spacing = Math.max(TICKS_PER_SECOND, Math.ceil(recording.lastTick / MAX_SNAPSHOTS));
  }

  override step(): readonly GameEvent[] {
    const events = super.step();
    if (this.game.state.tick === this.firstTick + this.snapshots.length * this.spacing) {
      this.snapshots.push(this.game.snapshot());
    }
    return events;
  }

  /** Moves toward a tick, running at most `budget` ticks, and says whether it has arrived. */
  seek(tick: number, budget = Infinity): boolean {
    const { game, snapshots } = this;
    const index = Math.max(0, Math.floor((tick - this.firstTick) / this.spacing));
    const nearest = snapshots[Math.min(index, snapshots.length - 1)];
    if (game.state.tick > tick || game.state.tick < nearest.tick) game.restore(nearest);
    this.run(Math.min(budget, tick - game.state.tick));
    return this.isDone || game.state.tick >= tick;
  }
}
