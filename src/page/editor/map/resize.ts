import { range } from 'lodash-es';
import type { OwnTiles } from '../../../maze/own-tiles';
import { BASIC_SYMBOLS, EMPTY, isEdible } from '../../../maze/tiles';
import { isStart, type Rows } from './drawing';

export type Side = 'left' | 'right' | 'top' | 'bottom';

/** Crops or grows at the right and the bottom. New cells are wall, but tunnels run on through them. */
export function resize(rows: Rows, width: number, height: number, legend?: OwnTiles): string[] {
  const runsOn = (edge: string): boolean =>
    BASIC_SYMBOLS.includes(edge)
      ? !isEdible(edge) && !isStart(edge)
      : legend?.[edge]?.blocks === 'all';
  const onward = (edge: string): string => (runsOn(edge) ? edge : EMPTY);
  const wide = rows.map((row) => row.slice(0, width).padEnd(width, onward(row.slice(-1))));
  const below = Array.from(wide[wide.length - 1], onward).join('');
  return range(height).map((y) => wide[y] ?? below);
}

/** Grows or trims the map at one side. */
export function moveSide(rows: Rows, side: Side, by: number, legend?: OwnTiles): string[] {
  const [width, height] = [rows[0].length, rows.length];
  const flip = (map: Rows): string[] => {
    if (side === 'left') return map.map((row) => [...row].reverse().join(''));
    return side === 'top' ? map.toReversed() : [...map];
  };
  const isAcross = side === 'left' || side === 'right';
  return flip(
    resize(flip(rows), width + (isAcross ? by : 0), height + (isAcross ? 0 : by), legend),
  );
}
