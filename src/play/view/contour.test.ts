import fc from 'fast-check';
import { sumBy } from 'lodash-es';
import { anyMap } from '../../dev/testing/arbitraries';
import type { Point } from '../../maze/point';
import { bushyPath, isConvex, type Loop, roundedPath, shrink, traceLoops, UNITS } from './contour';

const INSETS = { top: 26, sides: 30, bottom: 42 };

const loopsOf = (map: readonly string[]) =>
  traceLoops({ x: 0, y: 0, width: map[0].length, height: map.length }, (x, y) => map[y][x] === '#');

/** How many times the loops wind round a point. SVG fills a point where this isn't 0. */
const windingAt = (loops: readonly Loop[], { x, y }: Point) =>
  sumBy(loops, (loop) =>
    sumBy([...loop.entries()], ([index, turn]) => {
      const next = loop[(index + 1) % loop.length];
      return turn.x > x && turn.y < y !== next.y < y ? turn.to.y : 0;
    }),
  );

test.each([
  ['a lone pillar', ['#'], [4]],
  ['a bend', ['##', '#.'], [6]],
  ['a hollow block', ['###', '#.#', '###'], [4, 4]],
  ['walls that touch only at a corner', ['#.', '.#'], [4, 4]],
  ['no wall', ['..'], []],
])('the corners of %s', (_, map, corners) => {
  expect(loopsOf(map).map(({ length }) => length)).toEqual(corners);
});

test('the loops fill each wall once, join neighbours, and keep back from the floor', () => {
  fc.assert(
    fc.property(anyMap, (map) => {
      const loops = loopsOf(map).map((loop) => shrink(loop, INSETS));
      const isWall = (x: number, y: number) => map[y]?.[x] === '#';
      const wrong = map.flatMap((row, y) =>
        [...row].flatMap((_, x) =>
          [-1, 0, 1].flatMap((dx) =>
            [-1, 0, 1].flatMap((dy) => {
              const near = { x: (x + 0.5 + dx * 0.4) * UNITS, y: (y + 0.5 + dy * 0.4) * UNITS };
              const isInside = [0, dx].every((i) => [0, dy].every((j) => isWall(x + i, y + j)));
              return windingAt(loops, near) === Number(isInside) ? [] : [near];
            }),
          ),
        ),
      );
      expect(wrong).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test('corners are never rounder than their edges have room for', () => {
  const [pillar] = loopsOf(['#']).map((loop) => shrink(loop, { top: 30, sides: 30, bottom: 30 }));
  expect(pillar.every(isConvex)).toBe(true);
  expect(roundedPath(pillar, 69, 0).match(/A\d+/g)).toEqual(['A30', 'A30', 'A30', 'A30']);
});

test('a hedge has the same bushes wherever its tracing begins', () => {
  const bushesOf = (x: number, width: number) => {
    const [loop] = traceLoops({ x, y: 0, width, height: 1 }, () => true);
    const bushes = bushyPath(shrink(loop, INSETS)).match(/A[^AZ]+/g) ?? [];
    const endOf = (bush: string) => Number(bush.split(' ')[5]) / UNITS;
    return bushes.filter((bush) => endOf(bush) > 4 && endOf(bush) < 6);
  };
  expect(bushesOf(0, 7).length).toBeGreaterThan(8);
  expect(bushesOf(3, 9)).toEqual(bushesOf(0, 7));
});
