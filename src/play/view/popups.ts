import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { chainStep } from '../chain';
import { element, setVariables } from '../dom';

/** Shows points where they were earned. Dots come too thick and fast to get one. */
export function popUpPoints(layer: HTMLElement, event: GameEvent, game: Game): void {
  const { maze } = game.stage;
  const popUp = (cell: number, text: string, kind: string, chain = 0): void => {
    const { x, y } = maze.pointOf(cell);
    const popup = element('div', `${kind}-points`, text);
    // It rises as it fades, and is wider than a cell, so it keeps clear of the board's edges.
    const edge = 0.6 + chain * 0.3;
    const column = Math.min(Math.max(x, edge), maze.width - 1 - edge);
    const row = Math.max(y, 1 + edge) + (kind === 'life' ? 1 : 0);
    popup.style.translate = `${column * 100}% ${row * 100}%`;
    setVariables(popup, { chain });
    popup.addEventListener('animationend', () => popup.remove());
    layer.append(popup);
  };
  if (event.type === 'extra-life') popUp(game.state.pacman.cell, '+1 life', 'life');
  if (event.type === 'dot' || !('points' in event)) return;
  const chain = event.type === 'ghost-eaten' ? chainStep(event.points, game) : 0;
  popUp(event.cell, String(event.points), event.type, chain);
}
