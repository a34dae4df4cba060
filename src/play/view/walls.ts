import type { Grid } from '../../maze/grid';
import { DOOR, isWall } from '../../maze/tiles';
import { element, setVariables, svg } from '../dom';
import { traceLoops, UNITS } from './contour';
import { type OutlineCorner, traceOutline } from './outline';
import { COATS, type WallLook } from './wall-styles';

/** Radii in cells. They differ by about a thin wall's thickness, so that its bends stay even. */
const OUTER_RADIUS = 0.62;
const INNER_RADIUS = 0.3;

/** Each layer's corner pieces, by their shape and place. */
const drawn = new WeakMap<HTMLElement, Map<string, Element>>();

/**
 * Draws a map's walls and doors into a `.walls` element. styles/game/walls.css places the pieces.
 * Those that are already there stay, so that a stroke in the editor redraws only its surroundings.
 */
export function drawWalls(layer: HTMLElement, grid: Grid, look: WallLook = {}): void {
  const { walls: style = 'outline' } = look;
  const before = drawn.get(layer);
  const pieces = new Map<string, Element>();
  const { width, height, tiles } = grid;
  const loops = traceLoops({ x: 0, y: 0, width, height }, (x, y) => isWall(tiles[y * width + x]));
  const coats = COATS[style].map(([name, shape]) =>
    svg('path', { class: name, d: loops.map(shape).join('') }),
  );
  const body = svg('svg', { viewBox: `0 0 ${width * UNITS} ${height * UNITS}` }, ...coats);
  setVariables(body, { w: width, h: height });
  layer.prepend(body);
  pieces.set('body', body);
  for (const corner of style === 'outline' ? traceOutline(grid) : []) {
    const key = Object.values(corner).join();
    pieces.set(key, before?.get(key) ?? layer.appendChild(cornerPiece(corner)));
  }
  for (const cell of grid.cellsWith(DOOR)) {
    pieces.set(`door ${cell}`, layer.appendChild(doorBar(grid, cell)));
  }
  for (const [key, piece] of before ?? []) if (pieces.get(key) !== piece) piece.remove();
  drawn.set(layer, pieces);
}

/** Sizes a board's cells, and its wall lines, in whole device pixels so that all lines match. */
export function setCellSize(board: HTMLElement, cssPixels: number): number {
  const ratio = window.devicePixelRatio;
  const cell = Math.max(1, Math.floor(cssPixels * ratio));
  const line = borderAsDrawn(board, Math.max(1, Math.round(cell / 11)) / ratio) * ratio;
  // A line is centred on its inset, so an odd width needs the inset to end on half a pixel.
  const inset = Math.round(cell / 3 - line / 2) + line / 2;
  // Layout rounds down, so a tiny amount is added in case the quotient falls just short.
  const length = (devicePixels: number): string => `${(devicePixels + 0.0001) / ratio}px`;
  setVariables(board, { cell: length(cell), line: length(line), inset: length(inset) });
  return cell / ratio;
}

/** Browsers round a border's width, and pieces line up only if they are placed by the result. */
function borderAsDrawn(board: HTMLElement, cssPixels: number): number {
  const probe = board.appendChild(element('div', 'unseen'));
  probe.style.borderTop = `${cssPixels + 0.001}px solid`;
  probe.style.height = '0';
  const height = parseFloat(getComputedStyle(probe).height);
  probe.remove();
  return height || cssPixels;
}

function cornerPiece({ dx, dy, convex, ...place }: OutlineCorner): HTMLElement {
  const piece = element('div', `${dy > 0 ? 'top' : 'bottom'}-${dx > 0 ? 'left' : 'right'}`);
  setVariables(piece, { ...place, round: convex ? OUTER_RADIUS : INNER_RADIUS });
  return piece;
}

function doorBar(grid: Grid, cell: number): HTMLElement {
  const { x, y } = grid.pointOf(cell);
  const isHorizontal = [-1, 1].every((side) => {
    const tile = grid.contains({ x: x + side, y }) && grid.tiles[cell + side];
    return tile && (isWall(tile) || tile.symbol === DOOR);
  });
  const bar = element('div', isHorizontal ? 'bar' : 'bar upright');
  setVariables(bar, { x, y });
  return bar;
}
