// Reads `#map=1.…` links, which nothing writes any more. Links that people have shared depend on
// every detail in this file.
import { isObject } from '../checks';
import { parse } from '../parse';

const FIRST_BYTE = 1;

/** Each phrase is stored as one of the characters 1 to 31, which JSON never holds. Never reorder them. */
const PHRASES = [
  ...['{"version":1', ',"name":"', ',"rules":"', 'classic"', ',"energizerSeconds":'],
  ...[',"colors":{"wall":"#', '","dot":"#', ',"ghosts":[{"id":"', '},{"id":"', '","personality":"'],
  ...['","corner":"', ',"lookAhead":', ',"speed":0.', ',"speed":1', ',"noUp":[{"x":', '},{"x":'],
  ...[',"y":', ',"behaviours":{"', 'chaser"', 'ambusher"', 'flanker"', 'wanderer"', 'orange'],
  ...['pink', 'cyan', 'top-', 'bottom-', 'left"', 'right"', 'frightened', 'shy"'],
];

/**
 * Gives the level, which is still to be checked. The bytes are a 1, the settings as shortened JSON,
 * a zero, and then the map unless the JSON has it. Any other bytes throw a `SyntaxError`.
 */
export function levelInVersion1(bytes: Uint8Array): object {
  const end = bytes.indexOf(0);
  if (bytes[0] !== FIRST_BYTE || end < 0) throw new SyntaxError('No settings');
  const short = new TextDecoder().decode(bytes.subarray(1, end));
  const { value: settings } = parse(
    PHRASES.reduce((text, phrase, i) => text.replaceAll(String.fromCharCode(i + 1), phrase), short),
  );
  if (!isObject(settings)) throw new SyntaxError('The settings are no object');
  const cells = bytes.subarray(end + 1);
  return cells.length > 0 ? { ...settings, map: mapFromBytes(cells) } : settings;
}

/**
 * A cell is stored as the answers to "Is it a wall?", "Is it a dot?" and so on, up to a yes.
 * Released links fix these symbols and their order, so this list must not follow `TILES`.
 */
const LINK_SYMBOLS = '#. =oG-PF';

/** The bytes are the map's width, its height, then each cell as guessed from the cells before it. */
function mapFromBytes(bytes: Uint8Array): string[] {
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

/**
 * Gives a function that reads the next bit, which was written in `context`. This is arithmetic
 * decoding: each bit narrows a range of numbers in proportion to how often that bit has come up in
 * its context, so a bit that was easy to guess took far less than a bit to store.
 */
function bitReader(bytes: Uint8Array): (context: string) => boolean {
  const tallies = new Map<string, { ones: number; all: number }>();
  let [low, high, number, next] = [0, 0xffffffff, 0, 0];
  const takeByte = (): void => {
    number = ((number << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  for (let i = 0; i < 4; i++) takeByte();

  return (context) => {
    const tally = tallies.get(context) ?? { ones: 1, all: 2 };
    const split = low + Math.floor(((high - low) * tally.ones) / tally.all);
    const bit = number <= split;
    if (bit) high = split;
    else low = split + 1;
    // Each bit counts three times against the even odds at the start: most contexts are one-sided.
    tallies.set(context, { ones: tally.ones + (bit ? 3 : 0), all: tally.all + 3 });
    while (low >>> 24 === high >>> 24) {
      low = (low << 8) >>> 0;
      high = ((high << 8) | 0xff) >>> 0;
      takeByte();
    }
    return bit;
  };
}
