// Junctions stand on a square grid, and streets join neighbours. Closing some streets makes a maze.
import { groupBy, range, without } from 'lodash-es';
import type { Seeded } from '../../engine/random';
import type { Point } from '../../maze/point';
import { shuffled } from './draw';

/** The cells from one junction to the next. */
export const PITCH = 3;
/** The cells between the map's edge and the outermost junctions: room for a short passage and its wall. */
export const MARGIN = 3;

/** The ends are indices of junctions. `from` is to the left of `to`, or above it. */
export interface Street {
  readonly from: number;
  readonly to: number;
  /** The cells between its ends, in that order. */
  readonly cells: readonly Point[];
}

export interface Streets {
  readonly width: number;
  readonly height: number;
  /** In reading order. */
  readonly junctions: readonly Point[];
  readonly streets: readonly Street[];
}

/**
 * Lays a symmetrical maze with no dead end, in which everything joins up. `outline` has the number
 * of junctions in each row, which are centred. Up to `closures` mirrored pairs of streets are closed.
 */
export function layStreets(rng: Seeded, outline: readonly number[], closures: number): Streets {
  const columns = Math.max(...outline);
  const [width, height] = [columns, outline.length].map((n) => (n - 1) * PITCH + 1 + 2 * MARGIN);
  const junctions = outline.flatMap((count, row) =>
    range(count).map((n) => ({
      x: MARGIN + (n + (columns - count) / 2) * PITCH,
      y: MARGIN + row * PITCH,
    })),
  );
  let streets = allStreets(junctions);
  for (const { cells } of shuffled(rng, streets)) {
    const [{ x, y }] = cells;
    const pair = streets.filter((street) =>
      street.cells.some((cell) => cell.y === y && (cell.x === x || cell.x === width - 1 - x)),
    );
    const rest = without(streets, ...pair);
    if (pair.length === 0 || !hasWaysRound(junctions.length, rest, pair)) continue;
    streets = rest;
    if (--closures === 0) break;
  }
  return { width, height, junctions, streets };
}

function allStreets(junctions: readonly Point[]): Street[] {
  return junctions.flatMap(({ x, y }, from) =>
    [0, 1].flatMap((down) => {
      const along = (steps: number): Point => ({ x: x + steps * (1 - down), y: y + steps * down });
      const end = along(PITCH);
      const to = junctions.findIndex((other) => other.x === end.x && other.y === end.y);
      return to < 0 ? [] : [{ from, to, cells: range(1, PITCH).map(along) }];
    }),
  );
}

/** Whether closing some streets leaves two at each of their ends, and all the junctions joined. */
function hasWaysRound(count: number, open: readonly Street[], closed: readonly Street[]): boolean {
  const ways = open.flatMap(bothWays);
  const ends = closed.flatMap(({ from, to }) => [from, to]);
  return (
    ends.every((end) => ways.filter(([from]) => from === end).length >= 2) &&
    reachedFrom(0, ways).size === count
  );
}

/** A street in one direction. */
export type Way = readonly [from: number, to: number];

export function bothWays({ from, to }: Street): Way[] {
  return [
    [from, to],
    [to, from],
  ];
}

/** The junctions that the ways lead to from a start. */
export function reachedFrom(start: number, ways: readonly Way[]): Set<number> {
  const leaving = groupBy(ways, 0);
  const reached = new Set([start]);
  for (const junction of reached) for (const [, to] of leaving[junction] ?? []) reached.add(to);
  return reached;
}

export function isLevel({ cells }: Street): boolean {
  return cells[0].y === cells[1].y;
}

export function floorOf({ junctions, streets }: Streets): Point[] {
  return [...junctions, ...streets.flatMap(({ cells }) => cells)];
}

/** The middle junction of a row, counted from 0 at the top, or from -1 at the bottom. */
export function middleOf({ width, height }: Streets, row: number): Point {
  return {
    x: (width - 1) / 2,
    y: row < 0 ? height - 1 - MARGIN + (row + 1) * PITCH : MARGIN + row * PITCH,
  };
}
