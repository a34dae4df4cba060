import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Maze } from '../../maze/maze';
import { chainStep } from '../chain';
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
