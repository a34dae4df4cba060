// Sizes the element where the page gives it no height. See styles/element/shape.css.
import type { Game } from '../engine/game';
import type { Stage } from '../engine/stage';
import { build, setVariables } from '../play/dom';
import type { GameView, Layer } from '../play/view/game-view';

/** Gives the frame the shape of whichever maze the view draws, with room for that level's score line. */
export function followMazeShape(frame: HTMLElement, view: GameView, signal: AbortSignal): void {
  const shape = new Shape(frame, view);
  // It is drawn as a layer, but its place is behind the whole game.
  view.addLayer(shape, signal);
  frame.prepend(shape.element);
}

class Shape implements Layer {
  readonly element = build('div', { id: 'shape' });
  private stage: Stage | null = null;

  constructor(
    private readonly frame: HTMLElement,
    private readonly view: GameView,
  ) {}

  draw(game: Game): void {
    if (game.stage === this.stage) return;
    this.stage = game.stage;
    const { frame } = this;
    const isBeingPlayed = frame.matches(':focus-within') && isInView(frame);
    this.fit(game);
    // The game has the arrow keys, so a player couldn't scroll to the part of a taller maze that is cut off.
    if (isBeingPlayed && !isInView(frame)) frame.scrollIntoView({ block: 'nearest' });
  }

  private fit({ stage: { maze, level }, setup: { pack } }: Game): void {
    setVariables(this.element, {
      'maze-columns': maze.width,
      'maze-rows': maze.height,
      'extra-rows': this.view.hud.extraRows,
    });
    this.element.classList.toggle('has-message', !!level.message);
    this.element.classList.toggle('has-story', !!(pack.blurb || pack.ending));
  }
}

/** Whether an element's whole height is in the window, to the nearest pixel. */
function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.round(top) >= 0 && Math.round(bottom) <= innerHeight;
}
