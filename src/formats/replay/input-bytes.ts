import { PACMAN_SEAT } from '../../engine/events';
import { DIRECTION_NAMES } from '../../maze/direction';
import { checkSize } from './faults';
import { FIRST_TICK, type StoredInput } from './stored-replay';

// Most presses take one byte, which holds the direction and the ticks since the press before.
// A higher byte changes the seat, and the highest byte only lets time pass.
const PRESSES = [...DIRECTION_NAMES, null];
const WAIT_TICKS = 46;
const FIRST_SEAT_BYTE = WAIT_TICKS * PRESSES.length;
const WAIT_BYTE = 255;

export function inputsToBytes(inputs: readonly StoredInput[]): number[] {
  const bytes: number[] = [];
  let [now, lastSeat] = [FIRST_TICK, PACMAN_SEAT];
  for (const [tick, seat, direction] of inputs) {
    for (; tick - now >= WAIT_TICKS; now += WAIT_TICKS) bytes.push(WAIT_BYTE);
    if (seat !== lastSeat) bytes.push(FIRST_SEAT_BYTE + seat);
    bytes.push((tick - now) * PRESSES.length + PRESSES.indexOf(direction));
    [now, lastSeat] = [tick, seat];
  }
  return bytes;
}

export function inputsFromBytes(bytes: Uint8Array): StoredInput[] {
  const inputs: StoredInput[] = [];
  let [now, seat] = [FIRST_TICK, PACMAN_SEAT];
  for (const byte of bytes) {
    if (byte === WAIT_BYTE) now += WAIT_TICKS;
    else if (byte >= FIRST_SEAT_BYTE) seat = byte - FIRST_SEAT_BYTE;
    else {
      now += Math.floor(byte / PRESSES.length);
      inputs.push([now, seat, PRESSES[byte % PRESSES.length]]);
      checkSize({ inputs: inputs.length });
    }
  }
  return inputs;
}
