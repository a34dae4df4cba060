import { range, sum } from 'lodash-es';
import { randomBelow, type Seeded } from '../engine/random';

/** A run of blocks along one axis: from the line `from` to the line `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** The lines along which corridors may run. Between them lie blocks of wall. */
export interface Lattice {
  /** The x of each vertical line and the y of each horizontal one. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly houseColumns: Span;
  readonly houseRows: Span;
}

/** Below this many cells a side, walls are one cell thick instead of two. */
const ROOMY = 21;

export function makeLattice(width: number, height: number, rng: Seeded): Lattice {
  const housePitches = houseWidths(width, rng);
  const side = split((width - 3 - sum(housePitches)) / 2, pitchFor(width), rng);

  const pitch = pitchFor(height);
  const spare = height - 3 - 2 * pitch;
  const rowsAbove = Math.floor(spare / pitch / 2);
  const above = split(rowsAbove * pitch + Math.min(1, spare % pitch), pitch, rng);
  const below = split(spare - sum(above), pitch, rng);
  return {
    xs: lines([...side, ...housePitches, ...side.toReversed()]),
    ys: lines([...above, pitch, pitch, ...below]),
    houseColumns: { from: side.length, to: side.length + housePitches.length },
    houseRows: { from: above.length, to: above.length + 2 },
  };
}

function pitchFor(side: number): number {
  return side < ROOMY ? 2 : 3;
}

/** The widths of the house's columns. They take up any odd cell, so that both sides match. */
function houseWidths(width: number, rng: Seeded): number[] {
  const pitch = pitchFor(width);
  if (width % 2 === 0) return [pitch, 3, pitch];
  if (width < ROOMY) return [2, 2, 2];
  return width < 25 || randomBelow(rng, 2) === 0 ? [3, 2, 3] : [3, 4, 3];
}

/** Cuts a length into parts of about `pitch`, with the longer ones in random places. */
function split(length: number, pitch: number, rng: Seeded): number[] {
  const count = Math.max(Math.floor(length / pitch), length > pitch + 1 ? 2 : 1);
  const parts = range(count).map(() => Math.floor(length / count));
  const plain = range(count);
  while (sum(parts) < length) parts[plain.splice(randomBelow(rng, plain.length), 1)[0]]++;
  return parts;
}

function lines(pitches: readonly number[]): number[] {
  return range(pitches.length + 1).map((count) => 1 + sum(pitches.slice(0, count)));
}
