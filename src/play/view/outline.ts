import type { Grid } from '../../maze/grid';
import { isWall } from '../../maze/tiles';

/**
 * A corner of the walls' outline. It lies one inset from the grid point (x, y) toward (ix, iy),
 * and its two arms run toward (dx, dy). They reach half-way to the next corners: `w` cells plus
 * `iw` insets across, and `h` cells plus `ih` insets up or down.
 */
export interface OutlineCorner {
  x: number;
  y: number;
  ix: number;
  iy: number;
  dx: number;
  dy: number;
  w: number;
  iw: number;
  h: number;
  ih: number;
  convex: boolean;
}

const SIDES = [-1, 1];

/** The corners of a line drawn a little way inside every wall, whatever its shape. */
export function traceOutline(grid: Grid): OutlineCorner[] {
  const corners = findCorners(grid);
  for (const [left, right] of pairs(corners, 'y', 'x')) {
    left.w = right.w = (right.x - left.x) / 2;
    left.iw = right.iw = (right.ix - left.ix) / 2;
  }
  for (const [top, bottom] of pairs(corners, 'x', 'y')) {
    top.h = bottom.h = (bottom.y - top.y) / 2;
    top.ih = bottom.ih = (bottom.iy - top.iy) / 2;
  }
  return corners;
}

function findCorners(grid: Grid): OutlineCorner[] {
  const wallAt = (x: number, y: number): boolean =>
    grid.contains({ x, y }) && isWall(grid.tiles[y * grid.width + x]);
  const corners: OutlineCorner[] = [];
  for (const cell of grid.cellsOf(isWall)) {
    const { x, y } = grid.pointOf(cell);
    for (const sx of SIDES) {
      for (const sy of SIDES) {
        const [beside, over] = [wallAt(x + sx, y), wallAt(x, y + sy)];
        const convex = !beside && !over;
        const concave = beside && over && !wallAt(x + sx, y + sy);
        if (!convex && !concave) continue;
        const place = { x: x + (sx + 1) / 2, y: y + (sy + 1) / 2, ix: -sx, iy: -sy };
        const arms = convex ? { dx: -sx, dy: -sy } : { dx: sx, dy: sy };
        corners.push({ ...place, ...arms, w: 0, iw: 0, h: 0, ih: 0, convex });
      }
    }
  }
  return corners;
}

/** Along any one line, the first corner joins the second, the third the fourth, and so on. */
function pairs(corners: OutlineCorner[], line: 'x' | 'y', along: 'x' | 'y'): OutlineCorner[][] {
  const place = (corner: OutlineCorner, axis: 'x' | 'y'): number =>
    3 * corner[axis] + corner[`i${axis}`];
  const sorted = [...corners].sort(
    (a, b) => place(a, line) - place(b, line) || place(a, along) - place(b, along),
  );
  return Array.from({ length: sorted.length / 2 }, (_, i) => sorted.slice(2 * i, 2 * i + 2));
}
