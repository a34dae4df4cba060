// Keeps teleporters in pairs as they are painted, mirrored and pasted.
import type { OwnTiles } from '../../../maze/own-tiles';
import { TILES } from '../../../maze/tiles';
import type { Rows } from './drawing';

const TELEPORTERS = TILES.filter(({ teleports }) => teleports).map(({ symbol }) => symbol);

/** The digits that are teleporters. A legend may have taken some for tiles of its own. */
function teleportersOf(legend?: OwnTiles): string[] {
  return TELEPORTERS.filter((digit) => !legend?.[digit]);
}

export function isTeleporter(symbol: string, legend?: OwnTiles): boolean {
  return teleportersOf(legend).includes(symbol);
}

export function countOf(rows: Rows, symbol: string): number {
  return rows.join('').split(symbol).length - 1;
}

export function freeTeleporters(rows: Rows, legend?: OwnTiles): string[] {
  const symbols = rows.join('');
  return teleportersOf(legend).filter((digit) => !symbols.includes(digit));
}

/** The digit to paint next: one that lacks its twin, or else a free one. */
export function nextTeleporter(rows: Rows, current: string, legend?: OwnTiles): string {
  const lone = [current, ...teleportersOf(legend)].find((digit) => countOf(rows, digit) === 1);
  return lone ?? freeTeleporters(rows, legend).at(0) ?? current;
}

/**
 * What each digit becomes when `arriving` joins `staying`: itself, or a free digit if there would be
 * more than two of it. With none free it stays, and the check reports it.
 */
export function renumbering(
  staying: Rows,
  arriving: Rows,
  legend?: OwnTiles,
): (symbol: string) => string {
  const free = freeTeleporters([...staying, ...arriving], legend);
  const crowded = teleportersOf(legend).filter((digit) => {
    const [old, added] = [countOf(staying, digit), countOf(arriving, digit)];
    return old > 0 && added > 0 && old + added > 2;
  });
  return (symbol) => free[crowded.indexOf(symbol)] ?? symbol;
}
