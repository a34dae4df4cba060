// The edge of the walls as closed loops, and those loops as SVG paths.
import type { Point } from '../../maze/point';

/** A path measures a cell as this many units, so that whole numbers are fine enough. */
export const UNITS = 120;

/** A rectangle of cells. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** A point where an edge turns, and the steps by which it comes and goes. The wall is on its right. */
export interface Turn extends Point {
  readonly from: Point;
  readonly to: Point;
}

export type Loop = readonly Turn[];

/** How far a shape's edges lie inside its cells, in units. */
export interface Insets {
  readonly top: number;
  readonly sides: number;
  readonly bottom: number;
}

const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** The loops round the filled cells of an area. Cells that touch only at a corner stay apart. */
export function traceLoops(area: Area, isFilled: (x: number, y: number) => boolean): Loop[] {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const has = (x: number, y: number): boolean =>
    x >= area.x && y >= area.y && x < right && y < bottom && isFilled(x, y);
  const passed = new Uint8Array(area.width * area.height);
  const indexOf = (x: number, y: number): number => (y - area.y) * area.width + x - area.x;

  /** Walks from a cell's top edge until it is back there. */
  const walk = (x: number, y: number): Loop => {
    const turns: Turn[] = [];
    for (let way = 0; way !== 0 || !passed[indexOf(x, y)];) {
      if (way === 0) passed[indexOf(x, y)] = 1;
      const [from, left] = [STEPS[way], STEPS[(way + 3) % 4]];
      const corner = { x: x + (1 + from.x + left.x) / 2, y: y + (1 + from.y + left.y) / 2 };
      if (has(x + from.x, y + from.y)) {
        [x, y] = [x + from.x, y + from.y];
        if (!has(x + left.x, y + left.y)) continue;
        [x, y, way] = [x + left.x, y + left.y, (way + 3) % 4];
      } else {
        way = (way + 1) % 4;
      }
      turns.push({ x: corner.x * UNITS, y: corner.y * UNITS, from, to: STEPS[way] });
    }
    return turns;
  };

  const loops: Loop[] = [];
  for (let y = area.y; y < bottom; y++) {
    for (let x = area.x; x < right; x++) {
      if (has(x, y) && !has(x, y - 1) && !passed[indexOf(x, y)]) loops.push(walk(x, y));
    }
  }
  return loops;
}

/** Moves each edge of a loop into the wall. */
export function shrink(loop: Loop, { top, sides, bottom }: Insets): Loop {
  return loop.map(({ x, y, from, to }) => ({
    x: x - (from.y + to.y) * sides,
    y: y + (from.x + to.x > 0 ? top : -bottom),
    from,
    to,
  }));
}

export function isConvex({ from, to }: Turn): boolean {
  return from.x * to.y > from.y * to.x;
}

/** A loop with round corners. A corner is tighter where its edges are too short for the radius. */
export function roundedPath(loop: Loop, outer: number, inner: number): string {
  const corners = loop.map((turn, index) => {
    const { x, y, from, to } = turn;
    const room = (other: Turn): number => (Math.abs(other.x - x) + Math.abs(other.y - y)) / 2;
    const [before, after] = [(index || loop.length) - 1, (index + 1) % loop.length];
    const r = Math.min(isConvex(turn) ? outer : inner, room(loop[before]), room(loop[after]));
    const arc = `A${r} ${r} 0 0 ${Number(isConvex(turn))} ${x + to.x * r} ${y + to.y * r}`;
    return `${x - from.x * r} ${y - from.y * r}${r > 0 ? arc : ''}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Bushes grow along an edge about this many units apart. */
const BUSH = 40;

/** A loop whose edges are rows of round bushes. Each bush depends only on where it grows. */
export function bushyPath(loop: Loop): string {
  const points = loop.flatMap((turn, index): Point[] => {
    const { from, to } = turn;
    const next = loop[(index + 1) % loop.length];
    const cut = isConvex(turn) ? 4 : 0;
    const along = [{ x: turn.x + (to.x - from.x) * cut, y: turn.y + (to.y - from.y) * cut }];
    const [start, end, step] = to.x ? [turn.x, next.x, to.x] : [turn.y, next.y, to.y];
    const first = (Math.round((start - BUSH / 2) / BUSH) + step + 0.5) * BUSH;
    for (let at = first; (end - at) * step >= BUSH / 2; at += step * BUSH) {
      const stray = Math.round(14 * (to.x ? noise(at, turn.y) : noise(turn.x, at)) - 7);
      along.push(to.x ? { x: at + stray, y: turn.y } : { x: turn.x, y: at + stray });
    }
    return along;
  });
  const bushes = points.map(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    const r = Math.round(Math.hypot(next.x - x, next.y - y) * 0.6);
    return `A${r} ${r} 0 0 1 ${next.x} ${next.y}`;
  });
  return `M${points[0].x} ${points[0].y}${bushes.join('')}Z`;
}

/** A number from 0 to 1 that looks random, and is always the same for one place. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 1, 0x165667b1), 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x297a2d39) >>> 0) / 2 ** 32;
}
