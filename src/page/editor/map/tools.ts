import type { Point } from '../../../maze/point';
import { box, flood, heldToMap, isOnMap, line, rectangle, type Rows } from './drawing';

export interface Tool {
  readonly name: string;
  readonly key: string;
  /** The cells that a drag paints, given those that the pointer has passed, on the map or off it. */
  readonly cells?: (path: readonly Point[], rows: Rows) => readonly Point[];
  /** By keyboard it takes a press at each end, and not just one. */
  readonly hasTwoEnds?: boolean;
}

function shape(name: string, key: string, cellsOf: (from: Point, to: Point) => Point[]): Tool {
  return {
    name,
    key,
    hasTwoEnds: true,
    cells: (path, rows) => cellsOf(path[0], heldToMap(rows, path[path.length - 1])),
  };
}

export function passedCells(path: readonly Point[], rows: Rows): Point[] {
  return path.filter((point) => isOnMap(rows, point));
}

export const PEN: Tool = { name: 'Pen', key: 'B', cells: passedCells };
export const SELECT: Tool = { name: 'Select', key: 'S', hasTwoEnds: true };
export const NO_UP: Tool = { name: 'No up', key: 'N' };
export const SCROLL: Tool = { name: 'Scroll', key: 'H' };

export const TOOLS: readonly Tool[] = [
  PEN,
  shape('Line', 'L', line),
  shape('Rectangle', 'R', rectangle),
  shape('Block', 'K', box),
  { name: 'Fill', key: 'F', cells: ([start], rows) => flood(rows, start) },
  SELECT,
  NO_UP,
  SCROLL,
];
