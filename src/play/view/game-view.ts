import { picturesIn } from '../../engine/art';
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Stage } from '../../engine/stage';
import { isFrameList } from '../../maze/picture';
import { safeColor } from '../art/colors';
import { showFrames } from '../art/frames';
import { showArt } from '../art/show';
import { appendUntil, build, setVariables } from '../dom';
import { Beams } from './beams';
import { Board } from './board';
import { Crowds } from './crowds';
import { lightOf } from './darkness';
import { levelColors } from './ground';
import { Hud } from './hud';
import { describeMistakes, type Mistakes } from './mistakes';
import { popUpPoints, showBursts } from './popups';
import { Signs } from './signs';
import { Surge } from './surge';
import { timeLimitLeft } from './times';
import { type Fit, Viewport } from './viewport';
import { drawWalls } from './walls';

export interface DrawOptions {
  /** How fast game time passes, compared with real time: 1 in play, and 0 while paused. */
  readonly rate: number;
  /** Shows the "Ready!" banner. */
  readonly ready?: boolean;
  /** Leaves the score line as it is. */
  readonly demo?: boolean;
  /** The game is a prediction, so characters may turn out to be somewhere else. */
  readonly predicted?: boolean;
}

/** Something that is drawn over the board, such as the sprites or the players' names. */
export interface Layer {
  readonly element: HTMLElement;
  draw(game: Game, options: DrawOptions, isSmooth: boolean): void;
}

export interface Motion {
  /** When this is off, characters step from cell to cell. */
  readonly smoothMotion: boolean;
  readonly reducedFlashing: boolean;
}

/** Draws a game. It only reads the state, and never reads the game back from the page. */
export class GameView {
  isSmooth = true;
  /** How many times a game has been drawn. */
  drawings = 0;

  /** The stage is the room that the maze has, and the window is the part of the maze that shows. */
  readonly areas = {
    stage: build('div', { id: 'stage' }),
    window: build('div', { id: 'window' }),
    maze: build('div', { id: 'maze', role: 'img', 'aria-label': 'The maze' }),
  };
  readonly hud = new Hud(this.areas.stage);
  readonly signs = new Signs();
  private readonly board = new Board(build('div', { id: 'board', 'aria-hidden': 'true' }));
  private readonly walls = build('div', { id: 'walls', class: 'walls', 'aria-hidden': 'true' });
  private readonly popups = build('div', { id: 'popups', 'aria-hidden': 'true' });
  private readonly banner = build('p', { id: 'banner', 'aria-hidden': 'true' });
  private readonly mistakes = build('section', { id: 'mistakes', role: 'alert', hidden: '' });

  private readonly viewport: Viewport;
  private readonly layers = new Set<Layer>();
  private stage: Stage | null = null;
  private hasFrames = false;
  private last: { game: Game; options: DrawOptions; phase: string } | null = null;

  constructor(
    private readonly root: HTMLElement,
    fit: Fit,
    signal: AbortSignal,
    private readonly showBackground: (background: string | undefined) => void,
  ) {
    const { areas, hud, board, walls, banner } = this;
    areas.maze.append(walls, board.root, this.popups);
    areas.window.append(hud.countdown, areas.maze, banner);
    areas.stage.append(areas.window, this.mistakes);
    const parts = { ...areas, banner, clipped: [board.root, walls], bars: [hud.above, hud.below] };
    this.viewport = new Viewport(parts, fit, signal);
    this.addLayer(new Beams(), signal);
    this.addLayer(new Crowds(), signal);
    this.addLayer(this.signs, signal);
    this.addLayer(new Surge(root), signal, 'window');
    signal.addEventListener('abort', () => {
      root.classList.remove('smooth', 'stepped', 'calm', 'energized');
      showBackground(undefined);
      showArt(root, undefined);
      showFrames(root, undefined);
    });
  }

  setMotion({ smoothMotion, reducedFlashing }: Motion): void {
    this.isSmooth = smoothMotion;
    this.root.classList.toggle('smooth', smoothMotion);
    this.root.classList.toggle('stepped', !smoothMotion);
    this.root.classList.toggle('calm', reducedFlashing);
    if (!smoothMotion || reducedFlashing) showFrames(this.root, undefined);
    if (this.last) this.drawLayers(this.last.game, this.last.options);
  }

  /**
   * Adds a layer over the maze, the part of it that shows, or the whole stage.
   * It is drawn with the game until the signal aborts.
   */
  addLayer(layer: Layer, signal: AbortSignal, over: 'maze' | 'window' | 'stage' = 'maze'): void {
    this.layers.add(layer);
    layer.element.setAttribute('aria-hidden', 'true');
    appendUntil(signal, this.areas[over], layer.element);
    signal.addEventListener('abort', () => this.layers.delete(layer));
  }

  draw(game: Game, options: DrawOptions): void {
    this.drawings++;
    if (game.stage !== this.stage) this.showStage(game);
    this.board.draw(game);
    if (!options.demo) this.hud.draw(game);
    this.viewport.follow(game.state.pacman.cell);
    this.showPhase(game, options);
    if (this.hasFrames && this.playsFrames(options)) showFrames(this.root, game.state.tick);
    this.drawLayers(game, options);
  }

  popUp(events: readonly GameEvent[], game: Game): void {
    for (const event of events) {
      showBursts(this.popups, event, game);
      popUpPoints(this.popups, event, game);
    }
  }

  clearPopups(): void {
    this.popups.replaceChildren();
  }

  /** Shows what is wrong with a level in place of a maze, until another game is drawn. */
  showMistakes(mistakes: Mistakes | null): void {
    this.stage = mistakes ? null : this.stage;
    if (mistakes) this.showBackground(undefined);
    if (mistakes) showArt(this.root, undefined);
    this.areas.window.hidden = mistakes !== null;
    this.mistakes.hidden = mistakes === null;
    this.mistakes.replaceChildren(...(mistakes ? describeMistakes(mistakes) : []));
  }

  private showStage(game: Game): void {
    const { maze, level } = game.stage;
    this.showMistakes(null);
    setVariables(this.areas.stage, levelColors(level));
    this.showBackground(safeColor(level.colors?.background));
    showArt(this.root, level);
    showFrames(this.root, undefined);
    this.hasFrames = picturesIn(level).some(({ picture }) => isFrameList(picture));
    if (maze !== this.stage?.maze) this.viewport.show(maze);
    // The walls come last, or the browser would style them again for the colours and the fitting.
    drawWalls(this.walls, maze, level);
    this.stage = game.stage;
    this.last = null;
    this.areas.window.classList.toggle('dark', lightOf(game) !== undefined);
    this.areas.maze.dataset.energizers = game.rules.energizerLook;
    this.clearPopups();
    this.hud.showStage(game);
  }

  /** Tells the stylesheet the phase and the pace, which start and stop its animations. */
  private showPhase(game: Game, options: DrawOptions): void {
    const { last, banner } = this;
    const { phase } = game.state;
    const { rate, ready = false } = options;
    this.last = { game, options, phase };
    if (
      phase === last?.phase &&
      rate === last.options.rate &&
      options.ready === last.options.ready
    ) {
      return;
    }
    const { maze } = this.areas;
    maze.dataset.game = phase;
    maze.classList.toggle('still', rate === 0);
    // A rewind or a jump in a replay is drawn as a quick series of stills.
    maze.classList.toggle('hurried', rate === 0 || rate > 1);
    const isTimeUp = !options.demo && phase === 'dying' && timeLimitLeft(game) === 0;
    banner.textContent = ready ? 'Ready!' : isTimeUp ? 'Time up' : '';
    banner.classList.toggle('shown', ready || isTimeUp);
  }

  /** Frames stand still in a pause, a rewind or a fast replay, and for a player who wants less motion or flashing. */
  private playsFrames({ rate }: DrawOptions): boolean {
    return this.isSmooth && rate > 0 && rate <= 1 && !this.root.classList.contains('calm');
  }

  private drawLayers(game: Game, options: DrawOptions): void {
    for (const layer of this.layers) layer.draw(game, options, this.isSmooth);
  }
}
