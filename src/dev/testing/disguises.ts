import fc from 'fast-check';
import { chunk, times } from 'lodash-es';
import { generateMap } from '../../generator/generate';
import { Grid } from '../../maze/grid';
import { DOOR, DOT, EMPTY, ENERGIZER, isEdible, PACMAN, WALL } from '../../maze/tiles';
import { findZones, FLOOR } from '../../maze/zones';

type Rows = string[];

/** The tiles that other people's mazes have too. Every other tile becomes empty floor. */
const COMMON = [WALL, DOT, ENERGIZER, EMPTY, DOOR, PACMAN];

function redrawn(rows: Rows, draw: (symbol: string, cell: number, grid: Grid) => string): Rows {
  const grid = new Grid(rows);
  const symbols = [...grid.symbols].map((symbol, cell) => draw(symbol, cell, grid));
  return chunk(symbols, grid.width).map((row) => row.join(''));
}

const replaced = (from: RegExp, to: string) => (rows: Rows) =>
  rows.map((row) => row.replace(from, to));

/** Ways in which other people's mazes differ from ours. */
const HABITS: Record<string, (rows: Rows) => Rows> = {
  'no energizers': replaced(/o/g, '.'),
  'no start': replaced(/P/g, ' '),
  'sealed house': replaced(/-/g, '#'),
  'open house': replaced(/-/g, ' '),
  'hollow walls': (rows) =>
    redrawn(rows, (symbol, cell, grid) => {
      const { x, y } = grid.pointOf(cell);
      const around = [-1, 0, 1].map((dy) => rows[y + dy]?.slice(Math.max(0, x - 1), x + 2));
      return around.join('') === '#########' ? ' ' : symbol;
    }),
  'no outer wall': (rows) => {
    const inner = rows.slice(1, -1).map((row) => row.slice(1, -1));
    const cut = (symbol: string, cell: number, grid: Grid) =>
      isEdible(symbol) && findZonesOnce(grid)[cell] !== FLOOR ? '#' : symbol;
    return redrawn(inner, cut);
  },
  'few dots': (rows) => {
    const bare = (y: number) => y > rows.length * 0.25 && y < rows.length * 0.85;
    return rows.map((row, y) => (bare(y) ? row.replaceAll('.', ' ') : row));
  },
  padding: (rows) => {
    const blank = times(2, () => ' '.repeat(rows[0].length));
    return rows[0].includes(' ') || rows[0].includes('.') ? rows : [...blank, ...rows, ...blank];
  },
};

const zonesByGrid = new WeakMap<Grid, Uint8Array>();
function findZonesOnce(grid: Grid): Uint8Array {
  if (!zonesByGrid.has(grid)) zonesByGrid.set(grid, findZones(grid));
  return zonesByGrid.get(grid)!;
}

const lines = (cells: string[][], write: (row: string[]) => string) => cells.map(write).join('\n');

/** Each writes rows of values in one dialect. */
const DIALECTS: Record<string, (cells: string[][]) => string> = {
  javascript: (cells) =>
    `const steps = [[0, 1], [1, 0], [0, -1]];\nexport default [\n${lines(cells, (row) => `  [${row}], // it's a row`)}\n];`,
  python: (cells) =>
    `board = (  # level [1]\n${lines(cells, (row) => `  (${row.join(', ')}),`)}\n)`,
  java: (cells) =>
    `class A { int[][] m = new int[][] {\n${lines(cells, (row) => `{${row}},`)}\n}; }`,
  'c, flat': (cells) => `static const char m[] = {\n${lines(cells, (row) => `${row},`)}\n};`,
  'one line': (cells) => `let cols = ${cells[0].length}, m = [${cells.flat()}]`,
  json: (cells) => JSON.stringify({ title: 'A', grid: cells.map((row) => row.map(Number)) }),
  csv: (cells) => lines(cells, (row) => row.join(',')),
  tsv: (cells) => lines(cells, (row) => row.join('\t')),
  columns: (cells) => lines(cells, (row) => row.map((value) => value.padStart(4)).join('')),
  tiled: (cells) =>
    JSON.stringify({ layers: [{ width: cells[0].length, data: cells.flat().map(Number) }] }),
  text: (cells) => `A maze of mine\n\n${lines(cells, (row) => letters(row).join(''))}\n`,
  spaced: (cells) => lines(cells, (row) => letters(row).join(' ')),
  strings: (cells) => `String[] m = {\n${lines(cells, (row) => `"${letters(row).join('')}",`)}\n};`,
  template: (cells) => `const m = \`\n${lines(cells, (row) => `  ${letters(row).join('')}`)}\n\`;`,
  emoji: (cells) =>
    lines(cells, (row) =>
      row.map((value) => String.fromCodePoint(0x1f400 + Number(value))).join(''),
    ),
};

const letters = (row: string[]) => row.map((value) => String.fromCodePoint(0x410 + Number(value)));

/** Numbers for the symbols. With `hasShapes`, a wall's number depends on the walls around it. */
export function numbered(rows: Rows, numbers: number[], hasShapes: boolean): string[][] {
  const isWall = (x: number, y: number) => rows[y]?.[x] === '#';
  return rows.map((row, y) =>
    [...row].map((symbol, x) => {
      if (symbol !== '#' || !hasShapes) return String(numbers[COMMON.indexOf(symbol)]);
      const sides = [isWall(x, y - 1), isWall(x - 1, y), isWall(x, y + 1), isWall(x + 1, y)];
      const shape = sides.reduce(
        (bits, side) => 2 * bits + Number(side),
        Number(isWall(x + 1, y + 1)),
      );
      return String(numbers[6 + shape]);
    }),
  );
}

/** A maze in our symbols, and the same one as someone else might write it. */
export const disguisedMaze = fc
  .record({
    width: fc.integer({ min: 15, max: 56 }),
    height: fc.integer({ min: 15, max: 58 }),
    seed: fc.nat(),
    habits: fc.subarray(Object.keys(HABITS), { maxLength: 3 }),
    numbers: fc.shuffledSubarray(times(40), { minLength: 40 }),
    hasShapes: fc.boolean(),
    dialect: fc.constantFrom(...Object.keys(DIALECTS)),
  })
  .map(({ habits, numbers, hasShapes, dialect, ...order }) => {
    const plain = redrawn(generateMap(order), (symbol) =>
      COMMON.includes(symbol) ? symbol : EMPTY,
    );
    const rows = habits.reduce((map, habit) => HABITS[habit](map), plain);
    const text = DIALECTS[dialect](numbered(rows, numbers, hasShapes));
    return { rows, text, how: [dialect, ...habits, hasShapes ? 'wall shapes' : 'one wall'] };
  });
