import { memoize, minBy, noop, range } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from './limits';
import { type OwnTiles, type TileTable, tileTable } from './own-tiles';
import { type Problem, problem } from './problem';
import { hasSmartPunctuation, punctuationError, withPlainPunctuation } from './smart-punctuation';
import { BASIC_SYMBOLS, EMPTY, NUMBERED_SYMBOLS, WALL } from './tiles';

/** A level's `map`: one string a row, or rows of the numbers 0 to 3. */
export type MapRows = readonly (string | readonly number[])[];

/** These would need escapes in a map's rows, which would then no longer line up. */
const ESCAPED_SYMBOLS = `"'\\`;

/** The symbols that a legend may have as its keys. */
export const LEGEND_SYMBOLS: readonly string[] = range(0x20, 0x7f)
  .map((code) => String.fromCharCode(code))
  .filter((symbol) => !(BASIC_SYMBOLS + ESCAPED_SYMBOLS).includes(symbol));

export interface TidyRows {
  /** Rows of one length, in known symbols only. There are none when the map is past the size limits. */
  rows: string[];
  problems: Problem[];
}

/** Turns a map as typed into a rectangle of symbols, and lists its errors. */
export function tidyRows(
  map: MapRows,
  legend?: OwnTiles,
  isText = (y: number): boolean => typeof map[y] === 'string',
): TidyRows {
  const problems: Problem[] = [];
  const longest = map.reduce((most, row) => Math.max(most, row.length), 0);
  // Twice the limit leaves room to name one overlong row instead of refusing the whole map.
  if (map.length > MAX_SIDE || longest > 2 * MAX_SIDE) return wrongSize(longest, map.length);

  const table = tileTable(legend);
  const messageFor = memoize((value: string | number) => unknownSymbol(value, table));
  // Smart punctuation leaves a row's length unknown, so the row gets no error but that one.
  const isPunctuated = map.map((row) => typeof row === 'string' && hasSmartPunctuation(row));
  const typed = map.map((row, y) => {
    if (isPunctuated[y]) {
      problems.push(punctuationError(String(row), y));
      return toSymbols(withPlainPunctuation(String(row)), table, noop);
    }
    return toSymbols(row, table, (value, x) => {
      problems.push(problem('error', 'unknown-symbol', messageFor(value), { x, y }));
    });
  });
  // Lengths are judged on the rows' shapes, in which a legend's own walls are plain ones.
  const shapes = legend ? typed.map((row) => withPlainWalls(row, table)) : typed;
  const width = intendedWidth(
    isPunctuated.includes(false) ? shapes.filter((_, y) => !isPunctuated[y]) : shapes,
  );
  if (width > MAX_SIDE || Math.min(width, map.length) < MIN_SIDE) {
    return wrongSize(width, map.length);
  }
  const rows = typed.map((row, y) => {
    // An editor may have trimmed the spaces off a tunnel row, which is open at its start too.
    const mayBeTrimmed = isText(y) && !shapes[y].startsWith(WALL);
    const whole = mayBeTrimmed ? shifted(row, lostIndent(shapes, y, width), width) : row;
    return fitRow(whole, y, width, isPunctuated[y] ? [] : problems);
  });
  return { rows, problems };
}

/** Whether an error means that the cells of its row may be out of place. */
export function shiftsRow({ code }: Problem): boolean {
  return code === 'row-length' || code === 'smart-punctuation';
}

export function wrongSize(width: number, height: number): TidyRows {
  const code = Math.max(width, height) > MAX_SIDE ? 'too-large' : 'too-small';
  const message = `The map is ${width} × ${height} cells. Keep each side between ${MIN_SIDE} and ${MAX_SIDE}.`;
  return { rows: [], problems: [problem('error', code, message)] };
}

/** A row in known symbols only, with floor in place of any other. */
function toSymbols(
  row: MapRows[number],
  table: TileTable,
  onUnknown: (value: string | number, x: number) => void,
): string {
  const symbols = Array.from<string | number>(row).map((value, x) => {
    const symbol = typeof value === 'number' ? NUMBERED_SYMBOLS[value] : value;
    if (symbol !== undefined && table.has(symbol)) return symbol;
    onUnknown(value, x);
    return EMPTY;
  });
  return symbols.join('');
}

function unknownSymbol(value: string | number, table: TileTable): string {
  return `${JSON.stringify(value)} is not a map symbol. ${symbolAdvice(value, table)}`;
}

function symbolAdvice(value: string | number, table: TileTable): string {
  if (typeof value === 'number') return 'Use 0 empty, 1 dot, 2 wall or 3 energizer.';
  const known = `${[...table.keys()].filter((key) => key !== EMPTY).join(' ')} or a space`;
  if (!LEGEND_SYMBOLS.includes(value)) return `Use ${known}.`;
  const otherCase = [value.toLowerCase(), value.toUpperCase()].find((one) => table.has(one));
  return otherCase
    ? `Did you mean "${otherCase}"? If not, add a row for it to "legend".`
    : `Use ${known}, or add a row for it to "legend".`;
}

function withPlainWalls(row: string, table: TileTable): string {
  return row.replace(/./g, (symbol) => (table.get(symbol)?.own?.blocks === 'all' ? WALL : symbol));
}

function shifted(row: string, by: number, width: number): string {
  return (EMPTY.repeat(by) + row).padEnd(width);
}

/** How many of a row's lost spaces go at its start, so that its walls fit the rows beside it best. */
function lostIndent(rows: string[], y: number, width: number): number {
  const [above, row, below] = [rows[y - 1] ?? '', rows[y], rows[y + 1] ?? ''];
  const missing = width - row.length;
  const isBesideWalls = [above, below].every(
    (other) => other.length === width && other.includes(WALL),
  );
  if (missing <= 0 || row.startsWith(EMPTY) || !isBesideWalls) return 0;
  const likeliest = row.endsWith(EMPTY) ? missing : Math.floor(missing / 2);
  const indents = [likeliest, ...Array(missing + 1).keys()];
  return minBy(indents, (by) => misfit(above, shifted(row, by, width), below)) ?? 0;
}

/** Counts the signs of a wrong shift: open 2 × 2 squares, and walls that meet only at a corner. */
function misfit(above: string, row: string, below: string): number {
  let count = 0;
  for (const other of [above, below]) {
    for (let x = 1; x < row.length; x++) {
      const [a, b, c, d] = [row[x - 1], row[x], other[x - 1], other[x]].map(
        (cell) => cell === WALL,
      );
      if (a === d && b === c && !(a && b)) count++;
    }
  }
  return count;
}

function isWalledAtBothEnds(row: string): boolean {
  return row.startsWith(WALL) && row.endsWith(WALL);
}

/** The commonest length of the rows with a wall at both ends, so that an error names the odd row. */
function intendedWidth(rows: string[]): number {
  const longest = Math.max(0, ...rows.map((row) => row.length));
  if (rows.every((row) => row.length === longest)) return longest;
  const lengths = rows
    .map((row) => row.trimEnd())
    .filter(isWalledAtBothEnds)
    .map((row) => row.length);
  if (lengths.length === 0) return longest;
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((best, length) => (count(length) > count(best) ? length : best));
}

function fitRow(row: string, y: number, width: number, problems: Problem[]): string {
  const kept = row.length > width ? row.trimEnd().padEnd(width) : row;
  const missing = width - kept.length;
  if (missing === 0) return kept;

  const fix = `${missing > 0 ? 'Add' : 'Remove'} ${Math.abs(missing)}`;
  const message = `This row has ${kept.length} cells where the others have ${width}. ${fix}.`;
  problems.push(problem('error', 'row-length', message, { x: Math.min(kept.length, width), y }));
  return kept.padEnd(width, WALL).slice(0, width);
}
