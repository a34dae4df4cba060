// Flips and rotates a map, or a piece of one.
import { range } from 'lodash-es';
import { clockwise } from '../../../maze/direction';
import type { OwnTiles } from '../../../maze/own-tiles';
import type { Point } from '../../../maze/point';
import { reflected, turnedArrow } from './arrows';
import type { Rows } from './drawing';

export interface Turn {
  readonly id: string;
  /** What its button says. */
  readonly label: string;
  /** What its tooltip says. */
  readonly name: string;
  readonly key: string;
  /** Where a cell of some rows ends up. */
  place(cell: Point, rows: Rows): Point;
  symbol(symbol: string, legend?: OwnTiles): string;
}

export const TURNS: readonly Turn[] = [
  {
    id: 'flip-left-right',
    label: 'Flip ↔\ufe0e',
    name: 'Flip left-right',
    key: 'X',
    place: ({ x, y }, rows) => ({ x: rows[0].length - 1 - x, y }),
    symbol: (symbol, legend) => reflected(symbol, 'leftRight', legend),
  },
  {
    id: 'flip-top-bottom',
    label: 'Flip ↕\ufe0e',
    name: 'Flip top-bottom',
    key: 'V',
    place: ({ x, y }, rows) => ({ x, y: rows.length - 1 - y }),
    symbol: (symbol, legend) => reflected(symbol, 'topBottom', legend),
  },
  {
    id: 'rotate',
    label: 'Rotate',
    name: 'Rotate clockwise',
    key: 'C',
    place: ({ x, y }, rows) => ({ x: rows.length - 1 - y, y: x }),
    symbol: (symbol, legend) => turnedArrow(symbol, clockwise, legend),
  },
];

/** Turns some rows, and the arrows in them. */
export function turned(rows: Rows, turn: Turn, legend?: OwnTiles): string[] {
  const cells: string[][] = [];
  for (const y of range(rows.length)) {
    for (const x of range(rows[y].length)) {
      const to = turn.place({ x, y }, rows);
      (cells[to.y] ??= [])[to.x] = turn.symbol(rows[y][x], legend);
    }
  }
  return cells.map((row) => row.join(''));
}
