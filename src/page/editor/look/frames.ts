// What the drawing tools do to one frame's rows of pixels.
import { range, times } from 'lodash-es';
import { NO_PIXEL } from '../../../maze/picture';
import type { Point } from '../../../maze/point';
import { isOnMap, type Rows } from '../map/drawing';
import { flood } from '../map/shapes';

export function blankFrame(side: number): Rows {
  return times(side, () => NO_PIXEL.repeat(side));
}

export function sideOf(rows: Rows): number {
  return Math.max(rows.length, rows[0].length);
}

/** Rows that were typed may differ in length. */
export function evenRows(rows: Rows): Rows {
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => row.padEnd(width, NO_PIXEL));
}

/** The pixels after `from` on the way to `to`. They may touch by their corners, which keeps a diagonal thin. */
export function stepsTo(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const count = Math.max(Math.abs(dx), Math.abs(dy));
  return range(1, count + 1).map((step) => ({
    x: from.x + Math.round((dx * step) / count),
    y: from.y + Math.round((dy * step) / count),
  }));
}

/** The points, and their twins in the other half. */
export function withTwins(rows: Rows, points: readonly Point[]): Point[] {
  return points.flatMap(({ x, y }) => [x, rows[0].length - 1 - x].map((one) => ({ x: one, y })));
}

export function painted(rows: Rows, points: readonly Point[], key: string): Rows {
  const pixels = rows.map((row) => [...row]);
  for (const point of points) if (isOnMap(rows, point)) pixels[point.y][point.x] = key;
  return pixels.map((row) => row.join(''));
}

export function filled(rows: Rows, starts: readonly Point[], key: string): Rows {
  const inside = starts.filter((start) => isOnMap(rows, start));
  return painted(
    rows,
    inside.flatMap((start) => flood(rows, start)),
    key,
  );
}

export function flipped(rows: Rows): Rows {
  return rows.map((row) => [...row].reverse().join(''));
}

/** What leaves by one edge comes in by the other, so nothing is lost. */
export function shifted(rows: Rows, by: Point): Rows {
  const [width, height] = [rows[0].length, rows.length];
  return times(height, (y) =>
    times(width, (x) => rows.at((y - by.y) % height)?.at((x - by.x) % width)).join(''),
  );
}

/**
 * Gives a frame another size. It is doubled or halved if that fits exactly. Otherwise the margin
 * changes, and only a drawing that is too large for that is scaled down.
 */
export function resized(rows: Rows, side: number): Rows {
  const [width, height, old] = [rows[0].length, rows.length, sideOf(rows)];
  const sampled = (scale: number): Rows => {
    const source = (at: number, length: number): number =>
      Math.floor((at + 0.5 - side / 2) * scale + length / 2);
    return times(side, (y) =>
      times(side, (x) => rows[source(y, height)]?.[source(x, width)] ?? NO_PIXEL).join(''),
    );
  };
  const count = (frame: Rows): number => frame.join('').replaceAll(NO_PIXEL, '').length;
  const isScaled = side === old * 2 || side * 2 === old || count(sampled(1)) < count(rows);
  return sampled(isScaled ? old / side : 1);
}
