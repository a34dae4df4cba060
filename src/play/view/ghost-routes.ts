import { clamp } from 'lodash-es';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Maze } from '../../maze/maze';
import type { Point } from '../../maze/point';
import { element, setVariables } from '../dom';
import { forecastRoutes, type Future, futureWithoutPresses } from './forecast';
import type { Layer } from './game-view';
import { tintGhost } from './ghost-tint';

/** Routes that share a corridor run side by side, this many cells apart. */
const LANE_GAP = 0.17;
/** While an effect runs, everyone may stand still, and the routes are drawn again this often. */
const REFRESH_TICKS = 15;

/** Draws each ghost's target and predicted route over the board. */
export class GhostRoutes implements Layer {
  readonly element = element('div', 'ghost-routes');
  private drawnFor = '';

  constructor(private readonly futureOf: (game: Game) => Future = futureWithoutPresses) {}

  draw(game: Game): void {
    const { phase, level, openLocks, effects } = game.state;
    // The forecast changes when someone changes cell, course or mode, a gate opens, or an effect runs down.
    const situation =
      [game.pacman, ...game.ghosts]
        .map(({ state: { cell, facing, wanted } }) => [cell, facing, wanted])
        .join() +
      game.ghosts.map(({ mode }) => mode).join() +
      [phase, level, openLocks].join() +
      Object.entries(effects)
        .map(([name, ticks]) => name + Math.ceil(ticks / REFRESH_TICKS))
        .join();
    if (situation === this.drawnFor) return;
    this.drawnFor = situation;

    if (phase !== 'ready' && phase !== 'playing') return this.element.replaceChildren();
    const future = this.futureOf(game);
    const routes = forecastRoutes(future);
    this.element.replaceChildren(
      ...game.ghosts.map((ghost, at) => routeAndTarget(ghost, routes[at], future.targets[at])),
    );
  }
}

function routeAndTarget({ maze, role }: Ghost, route: number[], target: Point | null): HTMLElement {
  const group = element('div', '', ...routeLines(maze, route));
  tintGhost(group, role);
  setVariables(group, { lane: ((role.index % 4) - 1.5) * LANE_GAP, nest: role.index % 4 });
  if (target) {
    const marker = element('div', maze.contains(target) ? 'target' : 'target beyond');
    const [x, y] = [clamp(target.x, 0, maze.width - 1), clamp(target.y, 0, maze.height - 1)];
    setVariables(marker, { x, y });
    group.append(marker);
  }
  return group;
}

/**
 * Draws one line for each step, fainter with distance. A jump, as through a tunnel, leaves a gap.
 * At a teleporter the line ends in a ring, and starts again from a ring at the other end.
 */
function routeLines(maze: Maze, route: number[]): HTMLElement[] {
  const points = route.map((cell) => maze.pointOf(cell));
  return points.slice(1).flatMap((to, step) => {
    const from = points[step];
    const [w, h] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
    const far = step / points.length;
    if (maze.twins.get(route[step]) === route[step + 1]) {
      return [from, to].map((end) => routePiece('route knot', { ...end, w: 0, h: 0, far }));
    }
    const [x, y] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
    return w + h > 1 ? [] : [routePiece('route', { x, y, w, h, far })];
  });
}

function routePiece(className: string, place: Record<string, number>): HTMLElement {
  const piece = element('div', className);
  setVariables(piece, place);
  return piece;
}
