import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { codeOf } from '../failure';
import { OUTPUT_KB } from './limits';
import { CLEAR_LINE } from './progress';
import type { ThreadStatus } from './thread-status';
import { sleep } from './sleep';

const STANDARD_ERROR = 2;
const CUT_SHORT = `\ngridchomp: A module printed over ${OUTPUT_KB} kB in one answer. The rest is left out.\n`;

/**
 * Has all that a module prints written at once. A thread's own streams wait for its event loop,
 * which a game never returns to, so the lines before a hang would be lost.
 */
export function sendOutputToStandardError(status: ThreadStatus): void {
  const overProgress = Buffer.from(isatty(STANDARD_ERROR) ? CLEAR_LINE : '');
  let turn = -1;
  let room = 0;

  const write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (turn !== status.turn) [turn, room] = [status.turn, OUTPUT_KB * 1024];
    if (room >= 0) {
      const bytes = Buffer.from(chunk);
      const shown = [overProgress, bytes.subarray(0, room)];
      room -= bytes.length;
      if (room < 0) shown.push(Buffer.from(CUT_SHORT));
      writeAll(Buffer.concat(shown), status);
    }
    const callback = rest.at(-1);
    if (typeof callback === 'function') callback();
    return true;
  };
  process.stdout.write = process.stderr.write = write;
}

function writeAll(bytes: Buffer, status: ThreadStatus): void {
  status.isPrinting = true;
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(STANDARD_ERROR, bytes, written);
    } catch (error) {
      // A full pipe is waited for. If the reader has left, the game goes on without it.
      if (codeOf(error) !== 'EAGAIN') break;
      sleep(10);
    }
  }
  status.isPrinting = false;
}
