// A game's thread notes its progress in a temporary file, which outlives a hang or a crash.
import { fstatSync, ftruncateSync, mkdtempSync, openSync } from 'node:fs';
import { readSync, rmSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
const STANDING_BYTES = 4 * Float64Array.BYTES_PER_ELEMENT;

/** The file starts with the standing as four numbers. One line of JSON follows for each move. */
export class Journal {
  private readonly numbers = new Float64Array(4);
  private size = STANDING_BYTES;

  constructor(readonly descriptor: number) {}

  /** The file loses its name at once, so that nothing is left of it however the command ends. */
  static create(): Journal {
    const folder = mkdtempSync(join(tmpdir(), 'gridchomp-arena-'));
    const file = join(folder, 'journal');
    const journal = new Journal(openSync(file, 'w+'));
    unlinkSync(file);
    rmSync(folder, { recursive: true });
    return journal;
  }

  clear(): void {
    ftruncateSync(this.descriptor);
    this.writeStanding({ tick: 0, score: 0 });
  }

  writeStanding({ side, tick, score, end }: Standing): void {
    this.numbers.set([side ? SIDES.indexOf(side) : -1, tick, score, end ? ENDS.indexOf(end) : -1]);
    writeSync(this.descriptor, this.numbers, 0, STANDING_BYTES, 0);
  }

  readStanding(): Standing {
    readSync(this.descriptor, this.numbers, 0, STANDING_BYTES, 0);
    const [side, tick, score, end] = this.numbers;
    return { side: SIDES[side], tick, score, end: ENDS[end] };
  }

  addMove(move: Move): void {
    this.size += writeSync(this.descriptor, `${JSON.stringify(move)}\n`, this.size);
  }

  readMoves(): Move[] {
    const bytes = Buffer.alloc(fstatSync(this.descriptor).size - STANDING_BYTES);
    readSync(this.descriptor, bytes, 0, bytes.length, STANDING_BYTES);
    const lines = String(bytes).split('\n').slice(0, -1);
    return lines.map((line) => JSON.parse(line));
  }
}
