import { bitReader } from './bit-reader';

/**
 * A cell is stored as the answers to "Is it a wall?", "Is it a dot?" and so on, up to a yes.
 * Released links fix these symbols and their order, so this list must not follow `TILES`.
 */
const LINK_SYMBOLS = '#. =oG-PF';

/** The bytes are the map's width, its height, then each cell as guessed from the cells before it. */
export function mapFromBytes(bytes: Uint8Array): string[] {
  const [width, height] = bytes;
  const readBit = bitReader(bytes.subarray(2));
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
        if (readBit(LINK_SYMBOLS[asked] + (contexts[asked] ?? ''))) break;
        asked++;
      }
      rows[y] += LINK_SYMBOLS[asked];
    }
  }
  return rows;
}
