import { clamp } from 'lodash-es';
import { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Maze } from '../../maze/maze';
import { byId, element, setVariables } from '../dom';
import { forecastRoutes } from './forecast';

/** Routes that share a corridor run side by side, this many cells apart. */
const LANE_GAP = 0.17;

/** Draws each ghost's target and predicted route over the board. */
export class GhostMinds {
  private readonly layer = element('div', 'minds');
  private readonly scratch: Game;
  private drawnFor = '';

  constructor(private readonly game: Game) {
    this.scratch = new Game(game.setup);
  }

  attach(): void {
    byId('sprites').before(this.layer);
  }

  remove(): void {
    this.layer.remove();
  }

  draw(): void {
    const { game } = this;
    const { phase } = game.state;
    // The forecast changes only when someone changes cell, course or mode.
    const situation =
      [game.pacman, ...game.ghosts]
        .map(({ state: { cell, facing, wanted } }) => [cell, facing, wanted])
        .join() +
      game.ghosts.map(({ mode }) => mode).join() +
      phase;
    if (situation === this.drawnFor) return;
    this.drawnFor = situation;

    const routes =
      phase === 'ready' || phase === 'playing' ? forecastRoutes(game, this.scratch) : [];
    this.layer.replaceChildren(...routes.map((route, index) => mind(game.ghosts[index], route)));
  }
}

function mind(ghost: Ghost, route: number[]): HTMLElement {
  const { maze, role, target } = ghost;
  const group = element('div', `as-${role.id}`, ...routeLines(maze, route));
  setVariables(group, { lane: ((role.index % 4) - 1.5) * LANE_GAP, nest: role.index % 4 });
  if (target) {
    const marker = element('div', maze.contains(target) ? 'target' : 'target beyond');
    const [x, y] = [clamp(target.x, 0, maze.width - 1), clamp(target.y, 0, maze.height - 1)];
    setVariables(marker, { x, y });
    group.append(marker);
  }
  return group;
}

/** One line a step, fading with distance. A tunnel or a banishment leaves a gap. */
function routeLines(maze: Maze, route: number[]): HTMLElement[] {
  const points = route.map((cell) => maze.pointOf(cell));
  return points.slice(1).flatMap((to, step) => {
    const from = points[step];
    const [w, h] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    if (w + h > 1) return [];
    const line = element('div', 'route');
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    setVariables(line, { x, y, w, h, far: step / points.length });
    return [line];
  });
}
