// What becomes of a one-way arrow when its cell is mirrored or rotated.
import { type Direction, opposite, STEP_X, STEP_Y } from '../../../maze/direction';
import type { OwnTiles } from '../../../maze/own-tiles';
import { TILES } from '../../../maze/tiles';

const ARROWS = TILES.filter(({ arrow }) => arrow !== undefined);

export function reflected(
  symbol: string,
  axis: 'leftRight' | 'topBottom',
  legend?: OwnTiles,
): string {
  const steps = axis === 'leftRight' ? STEP_X : STEP_Y;
  return turnedArrow(symbol, (way) => (steps[way] === 0 ? way : opposite(way)), legend);
}

/** Turns an arrow. Any other symbol stays, and so does an arrow if the legend has taken the turned one's symbol. */
export function turnedArrow(
  symbol: string,
  turn: (way: Direction) => Direction,
  legend?: OwnTiles,
): string {
  const way = ARROWS.find((tile) => tile.symbol === symbol)?.arrow;
  if (way === undefined || legend?.[symbol]) return symbol;
  const turned = ARROWS.find(({ arrow }) => arrow === turn(way))?.symbol;
  return turned && !legend?.[turned] ? turned : symbol;
}
