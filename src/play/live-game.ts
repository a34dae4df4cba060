import type { GameEvent, Input, TimedInput } from '../engine/events';
import { Game } from '../engine/game';
import { isStraightOn, type Recording, timed } from '../engine/recording';
import type { Setup } from '../engine/setup';
import type { GameState } from '../engine/state';
import type { MountedGame } from './mount';
import { PacedGame, type TickHooks } from './paced-game';

/** A seed for a game that wasn't given one. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** A game that people are playing on the site. It records their presses, and can be rewound. */
export class LiveGame extends PacedGame {
  /** Whether it has been played with help, which keeps it from being ranked. */
  assisted = false;
  private readonly inputs: TimedInput[] = [];

  /** Throws `UnplayableLevel` if the first level has errors. For a later level, `advance` throws it. */
  constructor(mounted: MountedGame, setup: Setup, hooks: TickHooks = {}) {
    super(mounted, new Game(setup), hooks);
  }

  get recording(): Recording {
    const { game, inputs, assisted } = this;
    return { setup: game.setup, inputs, lastTick: game.state.tick, assisted };
  }

  /** Goes back to an earlier state, and forgets what was pressed since. */
  rewindTo(state: GameState): void {
    this.game.restore(state);
    this.inputs.length = this.inputs.findLastIndex(({ tick }) => tick <= state.tick) + 1;
    this.resumeTicks = 0;
    this.mounted.sound.stop();
  }

  /** Runs and records one tick, without its hooks, sounds or pop-ups. */
  step(presses: readonly Input[]): readonly GameEvent[] {
    const { game } = this;
    if (!presses.every((press) => isStraightOn(press, game))) {
      this.inputs.push(...timed(game, presses));
    }
    return game.tick(presses);
  }
}
