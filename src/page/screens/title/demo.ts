import { botInputs } from '../../../bot/bot';
import type { Game } from '../../../engine/game';
import type { GameState } from '../../../engine/state';
import { toTicks } from '../../../engine/units';
import { timeBudget, TURN_MS } from '../../../play/time-budget';
import type { GameView } from '../../../play/view/game-view';

/** The maze stands still for this long first, so that it can be seen whole. */
const STILL_TICKS = toTicks(2.5);

/** The bot, playing the title screen's maze in silence, over and over. */
export class Demo {
  private readonly start: GameState;
  private stillTicks = STILL_TICKS;

  constructor(
    private readonly view: GameView,
    readonly game: Game,
  ) {
    this.start = game.snapshot();
  }

  advance(ticks: number): void {
    const { game, view } = this;
    if ((this.stillTicks -= ticks) > 0) return;
    // On a heavy maze the demo slows down, so that the title screen keeps answering.
    const hasTime = timeBudget(TURN_MS);
    for (let tick = 0; tick < ticks && hasTime(); tick++) {
      const { phase, hold, lives, random } = game.state;
      const isEnding = hold === 1 && (phase === 'cleared' || lives === 0);
      if (isEnding) game.restore({ ...this.start, random });
      view.popUp(game.tick(botInputs(game)), game);
    }
    view.draw(game, { rate: 1, demo: true });
  }
}
