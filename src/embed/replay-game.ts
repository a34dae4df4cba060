import type { GameEvent } from '../engine/events';
import { Playback } from '../formats/replay/playback';
import { differences, type Replay } from '../formats/replay/replay';
import type { MountedGame } from '../play/mount';
import { PacedGame, type TickHooks } from '../play/paced-game';
import type { Future } from '../play/view/forecast';

/** A replay in the element. It heeds no press, and asks none of the page's functions. */
export class ReplayGame extends PacedGame {
  /** As on the site, a replay doesn't stop for a level's message. */
  override readLevel = Infinity;
  private readonly playback: Playback;

  constructor(
    mounted: MountedGame,
    private readonly replay: Replay,
    hooks: TickHooks,
  ) {
    const playback = new Playback(replay);
    super(mounted, playback.game, hooks);
    this.playback = playback;
  }

  override get isDone(): boolean {
    return this.playback.isDone;
  }

  get endsAsClaimed(): boolean {
    return differences(this.replay, this.game).length === 0;
  }

  step(): readonly GameEvent[] {
    return this.playback.step();
  }

  /** The future is recorded, so the routes are the ones that the ghosts really took. */
  future(): Future {
    const game = this.game.copy();
    const tick = (): boolean => {
      if (game.state.tick >= this.replay.lastTick) return false;
      this.playback.stepIn(game);
      return true;
    };
    return { game, targets: game.ghosts.map(({ target }) => target), tick };
  }
}
