import type { GameEvent } from '../../engine/events';
import type { Maze } from '../../maze/maze';
import { element } from '../dom';

/** Sends a ring out from both ends of a teleporter that is used, and from each gate that opens. */
export function showBursts(layer: HTMLElement, event: GameEvent, maze: Maze): void {
  for (const cell of burstingCells(event, maze)) {
    const { x, y } = maze.pointOf(cell);
    // A tile's last class, such as `pair-1` or `lock-a`, gives its colour.
    const burst = element('div', `burst ${maze.tiles[cell].className.split(' ').at(-1)}`);
    burst.style.translate = `${x * 100}% ${y * 100}%`;
    burst.addEventListener('animationend', () => burst.remove());
    layer.append(burst);
  }
}

function burstingCells(event: GameEvent, maze: Maze): number[] {
  if (event.type === 'teleport') return [event.from, event.cell];
  if (event.type !== 'gates-opened') return [];
  const lock = maze.tiles[event.cell].key;
  return maze.cellsBySymbol(({ gate }) => gate === lock).flat();
}
