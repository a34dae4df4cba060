// Keeps teleporters in pairs as they are painted, mirrored and pasted.
import { TILES } from '../../../maze/tiles';
import type { Rows } from './drawing';

const TELEPORTERS = TILES.filter(({ teleports }) => teleports).map(({ symbol }) => symbol);

export function isTeleporter(symbol: string): boolean {
  return TELEPORTERS.includes(symbol);
}

export function countOf(rows: Rows, symbol: string): number {
  return rows.join('').split(symbol).length - 1;
}

export function freeTeleporters(rows: Rows): string[] {
  const symbols = rows.join('');
  return TELEPORTERS.filter((digit) => !symbols.includes(digit));
}

/** The digit to paint next: one that lacks its twin, or else a free one. */
export function nextTeleporter(rows: Rows, current: string): string {
  const lone = [current, ...TELEPORTERS].find((digit) => countOf(rows, digit) === 1);
  return lone ?? freeTeleporters(rows).at(0) ?? current;
}

/**
 * What each digit becomes when `arriving` joins `staying`: itself, or a free digit if there would be
 * more than two of it. With none free it stays, and the check reports it.
 */
export function renumbering(staying: Rows, arriving: Rows): (symbol: string) => string {
  const free = freeTeleporters([...staying, ...arriving]);
  const crowded = TELEPORTERS.filter((digit) => {
    const [old, added] = [countOf(staying, digit), countOf(arriving, digit)];
    return old > 0 && added > 0 && old + added > 2;
  });
  return (symbol) => free[crowded.indexOf(symbol)] ?? symbol;
}
