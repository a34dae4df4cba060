// The points and rings that appear over the maze for a moment when something happens.
import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { chainStep } from '../../engine/meetings';
import type { Maze } from '../../maze/maze';
import { element, setVariables } from '../dom';
import { tintGhost } from './ghost-tint';

/** Sends a ring out from each place that an event is about, such as a teleporter's ends. */
export function showBursts(layer: HTMLElement, event: GameEvent, game: Game): void {
  const { maze, ghosts } = game.stage;
  for (const cell of burstingCells(event, maze)) {
    const { x, y } = maze.pointOf(cell);
    const burst = element('div', `burst ${event.type}-burst`);
    if (event.type === 'teleport' || event.type === 'gates-opened') {
      // A tile's last class, such as `pair-1` or `lock-a`, gives its colour.
      burst.className += ` ${maze.tiles[cell].className.split(' ').at(-1)}`;
    } else if (event.type === 'effect') {
      burst.className += ` effect-${event.effect}`;
    } else if ('ghost' in event) {
      tintGhost(burst, ghosts[event.ghost]);
      setVariables(burst, { chain: chainOf(event, game) });
    }
    burst.style.translate = `${x * 100}% ${y * 100}%`;
    burst.addEventListener('animationend', () => burst.remove());
    layer.append(burst);
  }
}

function burstingCells(event: GameEvent, maze: Maze): readonly number[] {
  switch (event.type) {
    case 'energizer':
    case 'effect':
    case 'trapped':
    case 'ghost-eaten':
    case 'ghost-bitten':
    case 'ghost-woke':
      return [event.cell];
    case 'thing':
      // A thing with an effect gets that effect's ring.
      return maze.tiles[event.cell].own?.effect ? [] : [event.cell];
    case 'teleport':
      return [event.from, event.cell];
    case 'gates-opened':
      return maze.cellsOf(({ gate }) => gate === maze.tiles[event.cell].key);
    case 'exit-opened':
      return maze.exitCells;
    default:
      return [];
  }
}

/** Shows points where they were earned, and lives and seconds below them. Dots come too thick and fast. */
export function popUpPoints(layer: HTMLElement, event: GameEvent, game: Game): void {
  const { maze } = game.stage;
  const popUp = (cell: number, text: string, kind: string, chain = 0): void => {
    const { x, y } = maze.pointOf(cell);
    const popup = element('div', `${kind}-points`, text);
    // It rises as it fades, and is wider than a cell, so it keeps clear of the board's edges.
    const edge = 0.6 + chain * 0.3;
    const column = Math.min(Math.max(x, edge), maze.width - 1 - edge);
    const row = Math.max(y, 1 + edge) + (kind === 'life' || kind === 'time' ? 1 : 0);
    popup.style.translate = `${column * 100}% ${row * 100}%`;
    setVariables(popup, { chain });
    popup.addEventListener('animationend', () => popup.remove());
    layer.append(popup);
  };
  if (event.type === 'extra-life') popUp(game.state.pacman.cell, '+1 life', 'life');
  if (event.type === 'effect' && event.effect === 'time' && game.stage.hooks.clock) {
    popUp(event.cell, `+${event.seconds} s`, 'time');
  }
  if (event.type === 'dot' || !('points' in event) || event.points === 0) return;
  popUp(event.cell, String(event.points), event.type, chainOf(event, game));
}

function chainOf(event: GameEvent, game: Game): number {
  return event.type === 'ghost-eaten' ? chainStep(event.points, game) : 0;
}
