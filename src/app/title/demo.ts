import type { Input } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { GameState } from '../../engine/state';
import { toTicks } from '../../engine/units';
import type { GameView } from '../../play/view/game-view';

export type Bot = (game: Game) => readonly Input[];

/** The maze stands still for this long first, so that someone who came to play never loads the bot. */
const WAIT_TICKS = toTicks(2.5);

/** The bot, playing the title screen's maze in silence, over and over. */
export class Demo {
  private readonly start: GameState;
  private wait = WAIT_TICKS;
  private bot: Bot | null = null;

  constructor(
    private readonly view: GameView,
    private readonly game: Game,
    private readonly loadBot: () => Promise<Bot>,
  ) {
    this.start = game.skipOpening().snapshot();
  }

  advance(ticks: number): void {
    const { game, view, bot } = this;
    // Someone who asked for less motion gets no demo.
    if (!view.isSmooth) return;
    if (!bot) return this.countDown(ticks);
    for (let tick = 0; tick < ticks; tick++) {
      const { phase, hold, lives, random } = game.state;
      const isEnding = hold === 1 && (phase === 'cleared' || lives === 0);
      if (isEnding) game.restore({ ...this.start, random });
      view.popUp(game.tick(bot(game)), game);
    }
    view.draw(game, { rate: 1, demo: true });
  }

  /** Holds the characters where they are. */
  stop(): void {
    this.view.draw(this.game, { rate: 0, demo: true });
  }

  private countDown(ticks: number): void {
    if (this.wait <= 0 || (this.wait -= ticks) > 0) return;
    this.loadBot().then(
      (bot) => (this.bot = bot),
      // Offline, the title screen is whole without its demo.
      () => null,
    );
  }
}
