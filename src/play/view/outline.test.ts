import fc from 'fast-check';
import { Grid } from '../../maze/grid';
import { anyMap } from '../../dev/testing/arbitraries';
import { traceOutline } from './outline';

/** Twelfths of a cell make every place a whole number. */
const [CELL, INSET] = [12, 4];

/** Each corner's two arms, as straight lines. */
function armsOf(map: string[]) {
  return traceOutline(new Grid(map)).flatMap(({ x, y, ix, iy, dx, dy, w, iw, h, ih }) => {
    const from = [x * CELL + ix * INSET, y * CELL + iy * INSET];
    return [
      { from, step: [dx, 0], length: w * CELL + iw * INSET },
      { from, step: [0, dy], length: h * CELL + ih * INSET },
    ];
  });
}

const along = ({ from, step }, steps: number) => from.map((at, axis) => at + step[axis] * steps);

test.each([
  ['no wall', ['...'], 0, 0],
  ['a pillar', ['...', '.#.', '...'], 4, 0],
  ['a block', ['###', '###'], 4, 0],
  ['an L', ['#.', '##'], 5, 1],
  ['a border', ['###', '#.#', '###'], 4, 4],
  ['walls that touch only at a corner', ['#.', '.#'], 8, 0],
])('the corners of %s', (_, map, outer, inner) => {
  const corners = traceOutline(new Grid(map));
  expect(corners.filter(({ convex }) => convex)).toHaveLength(outer);
  expect(corners).toHaveLength(outer + inner);
});

test('the outline is closed loops: every arm ends head-on against exactly one other', () => {
  const closes = fc.property(anyMap, (map) => {
    const arms = armsOf(map);
    const ends = arms.map((arm) => `${along(arm, arm.length)} ${arm.step}`);
    const met = arms.map((arm) => `${along(arm, arm.length)} ${arm.step.map((step) => -step)}`);
    expect(arms.filter(({ length }) => length <= 0)).toEqual([]);
    expect(new Set(ends).size).toBe(ends.length);
    expect(met.sort()).toEqual(ends.sort());
  });
  fc.assert(closes);
});

test('the outline stays inside walls, and passes every wall that faces the floor', () => {
  const follows = fc.property(anyMap, (map) => {
    const isWall = (x: number, y: number) => map[y]?.[x] === '#';
    const passed = armsOf(map).flatMap((arm) =>
      Array.from({ length: arm.length + 1 }, (_, steps) =>
        String(along(arm, steps).map((at) => Math.floor(at / CELL))),
      ),
    );
    const near = [-1, 0, 1];
    const exposed = map.flatMap((row, y) =>
      [...row].flatMap((_, x) =>
        isWall(x, y) && near.some((dx) => near.some((dy) => !isWall(x + dx, y + dy)))
          ? [`${x},${y}`]
          : [],
      ),
    );
    expect([...new Set(passed)].sort()).toEqual(exposed.sort());
  });
  fc.assert(follows);
});
