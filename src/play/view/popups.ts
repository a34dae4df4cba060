import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { element } from '../dom';

/** Shows points where they were earned. Dots come too thick and fast to get one. */
export function popUpPoints(layer: HTMLElement, event: GameEvent, game: Game): void {
  if (event.type === 'dot') return;
  if (event.type === 'extra-life') popUp(layer, game, game.state.pacman.cell, '+1 life', 'life');
  if ('points' in event) popUp(layer, game, event.cell, String(event.points), event.type);
}

function popUp(layer: HTMLElement, game: Game, cell: number, text: string, kind: string): void {
  const { maze } = game.stage;
  const { x, y } = maze.pointOf(cell);
  const popup = element('div', `${kind}-points`, text);
  // It rises as it fades, and is wider than a cell, so it keeps clear of the board's edges.
  const row = Math.max(y, 1.6) + (kind === 'life' ? 1 : 0);
  popup.style.translate = `${Math.min(Math.max(x, 0.6), maze.width - 1.6) * 100}% ${row * 100}%`;
  popup.addEventListener('animationend', () => popup.remove());
  layer.append(popup);
}
