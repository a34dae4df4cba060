import type { GameEvent, Input, TimedInput } from '../engine/events';
import { Game, type Setup } from '../engine/game';
import { type Recording, timed } from '../engine/recording';
import type { GameState } from '../engine/state';

/** A game being played here, and the record of it. */
export class Session {
  readonly game: Game;
  private inputs: TimedInput[] = [];
  /** Presses wait here for the next tick, so that even the shortest tap counts. */
  private waiting: Input[] = [];

  constructor(
    setup: Setup,
    public assisted: boolean,
  ) {
    this.game = new Game(setup);
  }

  get recording(): Recording {
    const { game, inputs, assisted } = this;
    return { setup: game.setup, inputs, lastTick: game.state.tick, assisted };
  }

  press(input: Input): void {
    this.waiting.push(input);
  }

  tick(): readonly GameEvent[] {
    const presses = this.waiting.splice(0);
    this.inputs.push(...timed(this.game, presses));
    return this.game.tick(presses);
  }

  /** Goes back to an earlier state, and forgets what was pressed since. */
  rewindTo(state: GameState): void {
    this.game.restore(state);
    this.inputs.length = this.inputs.findLastIndex(({ tick }) => tick <= state.tick) + 1;
  }
}
