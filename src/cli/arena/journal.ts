// A game's thread notes its progress in a temporary file, which outlives a hang or a crash.
import { mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt } from 'lodash-es';
import type { Direction } from '../../maze/direction';
import type { Point } from '../../maze/point';
import { type Side, SIDES } from './job';

/** A host finds its journal under this descriptor, after its standard streams and its channel. */
export const HOST_JOURNAL = 4;

/** How far a game has got. */
export interface Standing {
  /** The side whose module was called last. */
  readonly side?: Side;
  readonly tick: number;
  /** The score after the last whole step. */
  readonly score: number;
  readonly end?: (typeof ENDS)[number];
}

/** One step: the bot's answer, and each answer of the ghosts during it. */
export type Move = readonly [direction: Direction | null, targets: readonly (Point | null)[]];

const ENDS = ['won', 'lost', 'cut off'] as const;
const HEAD_NUMBERS = 5;
const HEAD_BYTES = HEAD_NUMBERS * Float64Array.BYTES_PER_ELEMENT;

/**
 * The file's head has the standing, and the size of the moves that led to it. One line of JSON
 * follows for each move.
 */
export class Journal {
  private readonly head = new Float64Array(HEAD_NUMBERS);
  /** The size of the moves so far, or NaN once one couldn't be written. */
  private moveBytes = 0;

  constructor(readonly descriptor: number) {}

  /** The file is deleted while it is open, so nothing is left of it however the command ends. */
  static create(): Journal {
    const folder = mkdtempSync(join(tmpdir(), 'gridchomp-arena-'));
    const journal = new Journal(openSync(join(folder, 'journal'), 'w+'));
    rmSync(folder, { recursive: true });
    return journal;
  }

  clear(): void {
    this.writeStanding({ tick: 0, score: 0 });
  }

  writeStanding({ side, tick, score, end }: Standing): void {
    const [sideIndex, endIndex] = [side ? SIDES.indexOf(side) : -1, end ? ENDS.indexOf(end) : -1];
    this.head.set([this.moveBytes, sideIndex, tick, score, endIndex]);
    writeSync(this.descriptor, this.head, 0, HEAD_BYTES, 0);
  }

  readStanding(): Standing {
    const [, side, tick, score, end] = this.readHead();
    return { side: SIDES[side], tick, score, end: ENDS[end] };
  }

  /** A full disk costs the replay, but not the game. */
  addMove(move: Move): void {
    if (Number.isNaN(this.moveBytes)) return;
    const line = `${JSON.stringify(move)}\n`;
    const written = attempt(() => writeSync(this.descriptor, line, HEAD_BYTES + this.moveBytes));
    this.moveBytes += written === line.length ? written : NaN;
  }

  readMoves(): Move[] {
    const [size] = this.readHead();
    if (Number.isNaN(size)) throw new Error(`There was no room for its moves in ${tmpdir()}.`);
    const bytes = Buffer.alloc(size);
    readSync(this.descriptor, bytes, 0, size, HEAD_BYTES);
    const lines = String(bytes).split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }

  private readHead(): Float64Array {
    readSync(this.descriptor, this.head, 0, HEAD_BYTES, 0);
    return this.head;
  }
}
