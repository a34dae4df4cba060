import { isEqual, range } from 'lodash-es';
import type { Grid } from '../../maze/grid';
import { DOOR, isWall } from '../../maze/tiles';
import { element, setVariables, svg } from '../dom';
import { type Area, UNITS } from './contour';
import { type OutlineCorner, traceOutline } from './outline';
import { type Coat, type Finish, finishOf, paint, type WallLook } from './wall-styles';

/** Radii in cells. They differ by about a thin wall's thickness, so that its bends stay even. */
const OUTER_RADIUS = 0.62;
const INNER_RADIUS = 0.3;
/** Walls are painted in squares of this many cells, so that a browser repaints only those that it must. */
const PATCH = 16;
/** In device pixels. A smaller cell has no room for a whole pixel of mortar between its bricks. */
const SMALLEST_CRISP_CELL = 16;

interface Drawing {
  /** The settings that the finish was made from. */
  readonly settings: unknown;
  readonly finish: Finish;
  /** The layer's children, by their shape and place. */
  pieces: Map<string, Element>;
  /** Which cells were walls and doors. */
  plan?: string;
}

const drawings = new WeakMap<HTMLElement, Drawing>();

/**
 * Draws a map's walls and doors into a `.walls` element. styles/game/walls.css places the pieces.
 * Those that are already there stay, so that a stroke in the editor redraws only its surroundings.
 */
export function drawWalls(layer: HTMLElement, grid: Grid, look: WallLook = {}): void {
  const drawing = drawingIn(layer, look);
  const { finish, pieces: before } = drawing;
  const cells = grid.tiles.map((tile) => (isWall(tile) ? '#' : tile.symbol === DOOR ? '-' : ' '));
  const rows = range(0, grid.size, grid.width).map((at) =>
    cells.slice(at, at + grid.width).join(''),
  );
  if (rows.join() === drawing.plan) return;
  drawing.plan = rows.join();

  const pieces = (drawing.pieces = new Map());
  const add = (key: string, create: () => Element): void => {
    pieces.set(key, before.get(key) ?? layer.appendChild(create()));
  };
  for (const area of patchesOf(grid)) {
    const near = rows
      .slice(Math.max(0, area.y - 1), area.y + area.height + 1)
      .map((row) => row.slice(Math.max(0, area.x - 1), area.x + area.width + 1));
    if (!near.some((row) => row.includes('#'))) continue;
    add([Object.values(area), near].join(), () => patch(rows, area, finish.coats));
  }
  finish.frames.forEach((coats, index) =>
    add(`${index} ${drawing.plan}`, () => frame(rows, coats, index, finish.frames.length)),
  );
  for (const corner of finish.name === 'outline' ? traceOutline(grid) : []) {
    add(Object.values(corner).join(), () => cornerPiece(corner));
  }
  for (const cell of grid.cellsWith(DOOR)) {
    pieces.set(`door ${cell}`, layer.appendChild(doorBar(grid, cell)));
  }
  for (const [key, piece] of before) if (pieces.get(key) !== piece) piece.remove();
}

/** What a layer shows. It is emptied if that has another look. */
function drawingIn(layer: HTMLElement, look: WallLook): Drawing {
  const settings = [look.walls ?? 'outline', look.art?.wall, look.art?.wall && look.palette];
  const old = drawings.get(layer);
  if (old && isEqual(old.settings, settings)) return old;
  const finish = finishOf(look);
  layer.dataset.finish = finish.name;
  layer.replaceChildren(svg('svg', { class: 'wall-patterns' }, ...finish.patterns));
  const drawing = { settings, finish, pieces: new Map() };
  drawings.set(layer, drawing);
  return drawing;
}

function patchesOf({ width, height }: Grid): Area[] {
  return range(0, height, PATCH).flatMap((y) =>
    range(0, width, PATCH).map((x) => ({
      x,
      y,
      width: Math.min(PATCH, width - x),
      height: Math.min(PATCH, height - y),
    })),
  );
}

/** The walls of an area. They are traced one cell further, so that they run on into the next patch. */
function patch(rows: readonly string[], area: Area, coats: readonly Coat[]): SVGElement {
  const { x, y, width, height } = area;
  const wider = { x: x - 1, y: y - 1, width: width + 2, height: height + 2 };
  const paths = paint(wider, (column, row) => rows[row]?.[column] === '#', coats);
  const viewBox = [x, y, width, height].map((cells) => cells * UNITS).join(' ');
  const attributes = { class: 'wall-patch wall-coats', viewBox, preserveAspectRatio: 'none' };
  const painted = svg('svg', attributes, ...paths);
  setVariables(painted, { x, y, w: width, h: height });
  return painted;
}

/** One frame of the walls' picture. It is one element, so that a change of frame repaints nothing. */
function frame(rows: string[], coats: readonly Coat[], index: number, count: number): Element {
  const whole = { x: 0, y: 0, width: rows[0].length, height: rows.length };
  const sheet = element('span', 'wall-frame', patch(rows, whole, coats));
  if (count > 1) sheet.dataset.turn = `${index}/${count}`;
  return sheet;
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
  // Mortar is measured in the units of the walls' paths. Between tiny bricks it is left to blur.
  const mortar = (Math.max(1, Math.round(cell / 26)) * UNITS) / Math.max(cell, SMALLEST_CRISP_CELL);
  setVariables(board, { mortar, joints: cell < SMALLEST_CRISP_CELL ? 'auto' : 'crispEdges' });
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
