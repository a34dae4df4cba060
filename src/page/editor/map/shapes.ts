// The cells that each shape tool covers.
import { range } from 'lodash-es';
import { DIRECTIONS } from '../../../maze/direction';
import { moved, type Point } from '../../../maze/point';
import type { Rows } from './drawing';

/** A line whose cells share sides, never only corners, so that a line of floor can be walked. */
export function line(from: Point, to: Point): Point[] {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let x = 0, y = 0; x < dx || y < dy;) {
    if ((2 * x + 1) * dy < (2 * y + 1) * dx) x++;
    else y++;
    points.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return points;
}

export function box(from: Point, to: Point): Point[] {
  const between = (a: number, b: number): number[] => range(Math.min(a, b), Math.max(a, b) + 1);
  return between(from.y, to.y).flatMap((y) => between(from.x, to.x).map((x) => ({ x, y })));
}

export function rectangle(from: Point, to: Point): Point[] {
  return box(from, to).filter(
    ({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y,
  );
}

/** The cells that are joined to one by their sides, and have its symbol. */
export function flood(rows: Rows, start: Point): Point[] {
  const points = [start];
  const seen = new Set([`${start.x},${start.y}`]);
  for (const point of points) {
    for (const next of DIRECTIONS.map((way) => moved(point, way, 1))) {
      const key = `${next.x},${next.y}`;
      if (rows[next.y]?.[next.x] !== rows[start.y][start.x] || seen.has(key)) continue;
      seen.add(key);
      points.push(next);
    }
  }
  return points;
}
