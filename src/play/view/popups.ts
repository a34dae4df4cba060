// The points and rings that appear over the maze for a moment when something happens.
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { chainStep } from '../../engine/meetings';
import type { Maze } from '../../maze/maze';
import { element, setVariables } from '../dom';
import { tintGhost } from './ghost-tint';

/** Sends a ring out from an energizer, an eaten ghost, a teleporter's ends and each gate that opens. */
export function showBursts(layer: HTMLElement, event: GameEvent, game: Game): void {
  const { maze, ghosts } = game.stage;
  for (const cell of burstingCells(event, maze)) {
    const { x, y } = maze.pointOf(cell);
    const burst = element('div', `burst ${event.type}-burst`);
    if (event.type === 'ghost-eaten') {
      tintGhost(burst, ghosts[event.ghost]);
      setVariables(burst, { chain: chainStep(event.points, game) });
    } else if (event.type !== 'energizer') {
      // A tile's last class, such as `pair-1` or `lock-a`, gives its colour.
      burst.className += ` ${maze.tiles[cell].className.split(' ').at(-1)}`;
    }
    burst.style.translate = `${x * 100}% ${y * 100}%`;
    burst.addEventListener('animationend', () => burst.remove());
    layer.append(burst);
  }
}

function burstingCells(event: GameEvent, maze: Maze): number[] {
  if (event.type === 'energizer' || event.type === 'ghost-eaten') return [event.cell];
  if (event.type === 'teleport') return [event.from, event.cell];
  if (event.type !== 'gates-opened') return [];
  const lock = maze.tiles[event.cell].key;
  return maze.cellsBySymbol(({ gate }) => gate === lock).flat();
}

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
