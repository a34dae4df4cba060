import type { Point } from '../../../maze/point';
import { heldToMap, isOnMap, type Rows } from './drawing';
import { box, flood, line, rectangle } from './shapes';

export interface Tool {
  readonly name: string;
  readonly key: string;
  /** The cells that a drag paints, given those that the pointer has passed, on the map or off it. */
  readonly cells?: (path: readonly Point[], rows: Rows) => readonly Point[];
  /** Whether it takes two presses of the keyboard, one at each end. */
  readonly hasTwoEnds?: boolean;
  /** What the line under the map says about it, if it doesn't paint. */
  readonly help?: string;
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
export const SELECT: Tool = {
  name: 'Select',
  key: 'S',
  hasTwoEnds: true,
  help: 'Drag to select, and again to move.',
};
export const EYEDROPPER: Tool = {
  name: 'Eyedropper',
  key: 'I',
  help: 'Pick a cell to paint with. Alt-click does it too.',
};
/** The toolbox shows this one only while it is picked. Its button is under Advanced. */
export const NO_UP: Tool = {
  name: "Ghosts can't turn up",
  key: 'N',
  help: "Hunting ghosts can't go up from these.",
};
export const SCROLL: Tool = {
  name: 'Scroll',
  key: 'H',
  help: 'Zoom in, and scroll without painting.',
};

export const TOOLS: readonly Tool[] = [
  PEN,
  shape('Line', 'L', line),
  shape('Rectangle', 'R', rectangle),
  shape('Block', 'K', box),
  { name: 'Fill', key: 'F', cells: ([start], rows) => flood(rows, start) },
  SELECT,
  EYEDROPPER,
  SCROLL,
  NO_UP,
];
