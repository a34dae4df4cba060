// A map as bytes: its width, its height, then each cell as guessed from the cells before it.
// Links that are already shared depend on every detail here.
import { MAX_SIDE } from '../maze/limits';
import type { MapRows } from '../maze/rows';
import { bitReader, type CodeBit, encodeBits } from './bit-coder';

/**
 * A cell is stored as the answers to "Is it a wall?", "Is it a dot?" and so on, up to a yes.
 * Released links fix these symbols and their order, so this list must not follow `TILES`.
 */
const LINK_SYMBOLS = '#. =oG-PF';

/** Whether a map is a rectangle of `LINK_SYMBOLS`. A link holds any other map as JSON. */
export function fitsBytes(map: MapRows): map is readonly string[] {
  const isRow = (row: MapRows[number]): boolean =>
    typeof row === 'string' &&
    row.length === map[0].length &&
    row.length <= MAX_SIDE &&
    [...row].every((symbol) => LINK_SYMBOLS.includes(symbol));
  return map.length > 0 && map.length <= MAX_SIDE && map.every(isRow);
}

export function mapToBytes(rows: readonly string[]): number[] {
  const [width, height] = [rows[0].length, rows.length];
  return [width, height, ...encodeBits((code) => codeCells(width, height, code, rows))];
}

export function mapFromBytes(bytes: Uint8Array): string[] {
  return codeCells(bytes[0], bytes[1], bitReader(bytes.subarray(2)));
}

/** Writes `source`, or reads a map when there is none. One walk does both, so they can't disagree. */
function codeCells(
  width: number,
  height: number,
  code: CodeBit,
  source?: readonly string[],
): string[] {
  const rows: string[] = [];
  const known = (x: number, y: number): string => rows[y]?.[x] ?? '?';
  const wall = (x: number, y: number): string => known(x, y).replace(/[^#?]/, '.');
  for (let y = 0; y < height; y++) {
    rows.push('');
    for (let x = 0; x < width; x++) {
      const twin = width - 1 - x;
      const shape = wall(x - 1, y) + wall(x - 1, y - 1) + wall(x, y - 1) + wall(x + 1, y - 1);
      const nearFloor = wall(x - 1, y) === '.' ? known(x - 1, y) : known(x, y - 1);
      const contexts = [shape + wall(twin, y), nearFloor + known(twin, y)];
      let asked = 0;
      while (asked < LINK_SYMBOLS.length - 1) {
        const symbol = LINK_SYMBOLS[asked];
        if (code(symbol + (contexts[asked] ?? ''), source?.[y][x] === symbol)) break;
        asked++;
      }
      rows[y] += LINK_SYMBOLS[asked];
    }
  }
  return rows;
}
