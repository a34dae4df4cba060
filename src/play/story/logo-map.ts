import { letter } from './cell-font';

/** Short titles are padded to this width, so that their letters don't fill the screen. */
const LEAST_COLUMNS = 34;
/** A title wraps to another line when it is wider than this. */
const COLUMNS_PER_LINE = 52;
const MOST_LINES = 3;
/** In a wider logo than this, the strokes of the letters would run together. */
const MOST_COLUMNS = 84;

/**
 * Draws a title as a map, wrapped and centred. Returns null if it is too long or the font lacks one
 * of its letters.
 */
export function logoMap(title: string): string[] | null {
  const words = title.trim().split(/\s+/);
  if (!words.every(letter)) return null;
  for (let columns = COLUMNS_PER_LINE; columns <= MOST_COLUMNS; columns += 4) {
    const lines = wrap(words, columns);
    const widest = Math.max(...lines.map(([row]) => row.length));
    if (lines.length > MOST_LINES || widest > columns) continue;
    const width = Math.max(LEAST_COLUMNS, widest);
    const centre = (row: string): string => row.padStart((width + row.length) / 2).padEnd(width);
    return lines.flatMap((rows, index) => (index > 0 ? ['', ...rows] : rows).map(centre));
  }
  return null;
}

function wrap([first, ...others]: string[], columns: number): string[][] {
  const lines = [first];
  for (const word of others) {
    const longer = `${lines.at(-1)} ${word}`;
    if ((letter(longer)?.[0].length ?? 0) > columns) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => letter(line) ?? []);
}
