import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Stage } from '../../engine/stage';
import { byId, setVariables } from '../dom';
import { Board } from './board';
import { Hud } from './hud';
import { showMistakes } from './mistakes';
import { popUpPoints } from './popups';
import { Sprite } from './sprite';
import { Viewport } from './viewport';
import { drawWalls } from './walls';

export interface DrawOptions {
  /** Game time over real time: 1 in play, 0 while paused. */
  rate: number;
  /** A demo's score isn't shown. */
  demo?: boolean;
  /** The game is a prediction, so characters may turn out to be somewhere else. */
  predicted?: boolean;
}

/** Draws a game. It only reads the state, and never reads the game back from the page. */
export class GameView {
  readonly hud = new Hud();
  isSmooth = true;
  private readonly root = byId('maze');
  private readonly popups = byId('popups');
  private readonly board = new Board(byId('board'));
  private readonly viewport = new Viewport();
  private sprites: Sprite[] = [];
  private stage: Stage | null = null;
  private shown = { phase: '', rate: 1 };
  private drawAgain?: () => void;

  /** With smooth motion off, the stylesheet alone draws the characters, from the cells' classes. */
  setSmooth(smooth: boolean): void {
    this.isSmooth = smooth;
    document.body.classList.toggle('smooth', smooth);
    document.body.classList.toggle('stepped', !smooth);
    // Behind the settings nothing else draws, and the characters would vanish.
    this.drawAgain?.();
  }

  draw(game: Game, options: DrawOptions): void {
    const { rate, demo, predicted } = options;
    this.drawAgain = () => this.draw(game, options);
    if (game.stage !== this.stage) this.showStage(game);
    this.board.draw(game, !this.isSmooth);
    if (!demo) this.hud.draw(game);
    this.viewport.follow(game.state.pacman.cell);
    this.showPhase(game.state.phase, rate);
    if (!this.isSmooth) return;
    const now = performance.now();
    [game.pacman, ...game.ghosts].forEach((character, index) => {
      this.sprites[index].dress(character);
      this.sprites[index].follow(character, game.isMoving ? rate : 0, now, predicted);
    });
  }

  follow(events: readonly GameEvent[], game: Game): void {
    for (const event of events) popUpPoints(this.popups, event, game);
  }

  private showStage(game: Game): void {
    const { maze, level, ghosts } = game.stage;
    showMistakes(null);
    if (maze !== this.stage?.maze) {
      drawWalls(byId('walls'), maze);
      this.viewport.show(maze);
    }
    this.stage = game.stage;
    this.root.dataset.energizers = game.rules.energizerLook;
    setVariables(this.root, { 'level-wall': level.colors?.wall, 'level-dot': level.colors?.dot });
    this.sprites = Array.from({ length: ghosts.length + 1 }, () => new Sprite());
    byId('sprites').replaceChildren(...this.sprites.map((sprite) => sprite.element));
    this.popups.replaceChildren();
    this.hud.showStage(game);
  }

  private showPhase(phase: string, rate: number): void {
    if (phase !== this.shown.phase) this.root.dataset.game = phase;
    if (rate !== this.shown.rate) {
      document.body.classList.toggle('still', rate === 0);
      // A rewind or a jump in a replay is drawn as a series of stills.
      document.body.classList.toggle('hurried', rate === 0 || rate > 1);
    }
    this.shown = { phase, rate };
  }
}
