// Ways of writing a maze that tempt an importer to misread it.
import fc from 'fast-check';
import { chunk, times } from 'lodash-es';
import { generateMap } from '../../generator/generate';
import type { CellRole } from '../../import/roles';
import { numbered } from './disguises';

/** A file, the maze that it holds, and the true role of each part that it may be asked about. */
export interface MisleadingFile {
  text: string;
  rows: string[];
  truth: Record<string, CellRole>;
}

/** Writes a maze. `names` and `letters` are words and letters that mean nothing to the importer. */
type Writer = (rows: string[], names: string[], letters: string[]) => MisleadingFile;

const cellsOf = (rows: string[], symbols: string): number[] =>
  [...rows.join('')].flatMap((symbol, cell) => (symbols.includes(symbol) ? [cell] : []));
const pointsOf = (rows: string[], symbols: string): number[][] =>
  cellsOf(rows, symbols).map((cell) => [cell % rows[0].length, Math.floor(cell / rows[0].length)]);
const swap = (rows: string[], table: Record<string, string>): string[] =>
  rows.map((row) => [...row].map((symbol) => table[symbol] ?? symbol).join(''));
/** Puts each symbol on the cell that is given for it. */
const put = (rows: string[], marks: [number, string][]): string[] => {
  const symbols = [...rows.join('')];
  for (const [cell, symbol] of marks) symbols[cell] = symbol;
  return chunk(symbols, rows[0].length).map((row) => row.join(''));
};
const tiles = (rows: string[], table: Record<string, number>): number[] =>
  [...rows.join('')].map((symbol) => table[symbol] ?? 0);
const shapes = (rows: string[]): string[][] => numbered(swap(rows, { G: ' ' }), times(40), true);
const wallTiles = (rows: string[]): number[] =>
  shapes(rows).flatMap((row) => row.map((value) => (Number(value) > 5 ? Number(value) : 0)));
const tiled = (rows: string[], ...layers: object[]): string =>
  JSON.stringify({
    width: rows[0].length,
    height: rows.length,
    tilewidth: 8,
    tileheight: 8,
    layers,
  });
const size = (rows: string[]): string =>
  `const width = ${rows[0].length}, height = ${rows.length};`;
const quoted = (rows: string[]): string => JSON.stringify(rows, null, 2);
const BITS = { '#': '1', '.': '0', o: '0', ' ': '2', '-': '3', P: '2', G: '2' };

const WRITERS: Record<string, Writer> = {
  'lists named after fruit': (rows) => ({
    rows,
    text: `${size(rows)}\nwalls = [${cellsOf(rows, '#')}]\ncherries = [${cellsOf(rows, '.')}]\nripeCherries = [${cellsOf(rows, 'o')}]`,
    truth: { cherries: 'dot', ripeCherries: 'energizer' },
  }),
  'a floor named as tunnels': (rows) => {
    const list = (symbols: string): string => JSON.stringify(pointsOf(rows, symbols));
    const text = `${size(rows)}\ntunnels = ${list('.o -PG')}\nfood = ${list('.')}\npower = ${list('o')}`;
    return { rows, text, truth: { tunnels: 'empty' } };
  },
  'energizers under a strange key': (rows, [name]) => {
    const keys = pointsOf(rows, 'o').map((point) => `'${point}': true`);
    const grid = JSON.stringify(swap(rows, BITS).map((row) => [...row].map(Number)));
    return {
      rows,
      text: `level = { grid: ${grid},\n${name}: { ${keys} } }`,
      truth: { [name]: 'energizer' },
    };
  },
  'energizers under a strange heading': (rows, [name]) => {
    const places = pointsOf(rows, 'o').map(([x, y]) => `(${x + 0.5}, ${y + 0.5})`);
    const text = `${swap(rows, BITS).join('\n')}\n\n${name}:\n${places.join(' ')}`;
    return { rows, text, truth: { [name]: 'energizer' } };
  },
  'energizers deep in an object': (rows, [name, other]) => {
    const [outer, inner] = chunk(cellsOf(rows, '#'), cellsOf(rows, '#').length / 1.9);
    const text = `${size(rows)}\nupperWalls = [${outer}]\nlowerWalls = [${inner}]\n${other} = { worth: 5, ${name}: [${cellsOf(rows, 'o')}] }`;
    // All the floor gets dots, since no list says which is bare.
    return {
      rows: swap(rows, { ' ': '.', P: '.', G: '.', '-': '.' }),
      text,
      truth: { [name]: 'energizer' },
    };
  },
  'a letter for each shape of wall': (rows, _, letters) => {
    const drawn = shapes(rows).map((row) =>
      row
        .map((value) => ['', '.', 'P', ' ', '-', ' '][Number(value)] ?? letters[Number(value) - 6])
        .join(''),
    );
    const truth = Object.fromEntries(letters.map((letter) => [letter, 'wall' as const]));
    return {
      rows,
      text: `const char *rows =\n${drawn.map((row) => `"${row}"`).join('\n')};`,
      truth,
    };
  },
  'letters for ghosts, and two for walls': (rows, _, [wall, start, power, ...ghosts]) => {
    const house = cellsOf(rows, 'G').map((cell, index): [number, string] => [cell, ghosts[index]]);
    const drawn = swap(put(rows, house), { '-': '#', P: start, o: power }).map((row, y) =>
      y > rows.length / 2 ? row.replaceAll('#', wall) : row,
    );
    const truth = Object.fromEntries(ghosts.map((letter) => [letter, 'ghost' as const]));
    return {
      rows: swap(rows, { '-': '#' }),
      text: `stage = [[\n${drawn.join('\n')}\n]]`,
      truth: { ...truth, [wall]: 'wall', [start]: 'player', [power]: 'energizer' },
    };
  },
  'a search layout with portals': (rows, _, [one, two]) => {
    const dots = cellsOf(rows, '.');
    const bare = swap(rows, { '.': ' ', o: ' ', '-': ' ', G: ' ' });
    const marked = (first: string, second: string): string[] =>
      put(bare, [
        [dots[0], first],
        [dots.at(-1)!, first],
        [dots[7], second],
        [dots.at(-9)!, second],
        [dots[20], '.'],
      ]);
    const text = swap(marked(one, two), { '#': '%' }).join('\n');
    return { rows: marked('1', '2'), text, truth: { [one]: 'teleporter', [two]: 'teleporter' } };
  },
  'symbols for junctions': (rows, _, [junction, bare]) => {
    const isTurn = (x: number, y: number): boolean =>
      [rows[y][x - 1], rows[y][x + 1]].some((side) => side !== '#') &&
      [rows[y - 1]?.[x], rows[y + 1]?.[x]].some((side) => side !== '#');
    const lines = shapes(rows).map((row, y) =>
      row
        .map(
          (value, x) =>
            ['', isTurn(x, y) ? junction : '.', 'P', bare, '=', bare][Number(value)] ?? value,
        )
        .join(' '),
    );
    return { rows, text: lines.join('\n'), truth: { [junction]: 'dot', [bare]: 'empty' } };
  },
  'several levels with teleporters': (rows, [one, two], [dot, bare]) => {
    const dots = cellsOf(rows, '.');
    const level = put(rows, [
      [dots[0], '1'],
      [dots.at(-1)!, '1'],
    ]);
    const write = (map: string[]): string =>
      quoted(swap(map, { '.': dot, ' ': bare, o: '*', P: 'p' }));
    const text = `const ${one} = ${write(level)};\nconst ${two} = ${write(level.toReversed())};`;
    return {
      rows: level,
      text,
      truth: { 1: 'teleporter', [dot]: 'dot', [bare]: 'empty', p: 'player' },
    };
  },
  'a flat list of names': (rows) => {
    const names = { '#': 'Wall', '.': 'Coin', o: 'BigCoin', '-': 'Gate', P: 'Start' } as Record<
      string,
      string
    >;
    return {
      rows,
      text: JSON.stringify([...rows.join('')].map((symbol) => names[symbol] ?? '')),
      truth: {},
    };
  },
  'a path-finding layer': (rows, [name]) => {
    const level = wallTiles(rows).map(
      (tile, cell) => tile || tiles(rows, { '.': 50, o: 51 })[cell],
    );
    const paths = tiles(rows, { '.': 90, o: 90, ' ': 90, P: 90 }).map(
      (tile, cell) => tile && tile + (cell % 3),
    );
    return {
      rows,
      text: tiled(rows, { name: 'Level', data: level }, { name, data: paths }),
      truth: { [name]: 'ignored' },
    };
  },
  'a hidden layer of food': (rows, [name, other]) => {
    const food = { name, visible: false, data: tiles(rows, { '.': 70, o: 71 }) };
    const floor = { name: other, data: tiles(rows, { '.': 9, o: 9, ' ': 9, P: 9, G: 9, '-': 9 }) };
    return { rows, text: tiled(rows, food, floor), truth: { [name]: 'dot' } };
  },
  'objects with strange types': (rows, [dot, power]) => {
    const objects = (symbol: string, type: string): object[] =>
      pointsOf(rows, symbol).map(([x, y]) => ({
        type,
        gid: 60,
        x: 8 * x,
        y: 8 * y + 8,
        width: 8,
        height: 8,
      }));
    const layers = [
      { data: wallTiles(rows) },
      { objects: [...objects('.', dot), ...objects('o', power)] },
    ];
    return { rows, text: tiled(rows, ...layers), truth: { [dot]: 'dot', [power]: 'energizer' } };
  },
};

export const MISLEADING_KINDS = Object.keys(WRITERS);

export const misleadingFile = (kind: string): fc.Arbitrary<MisleadingFile> =>
  fc
    .record({
      width: fc.integer({ min: 15, max: 31 }),
      height: fc.integer({ min: 15, max: 31 }),
      seed: fc.nat(),
      names: fc.shuffledSubarray(['honey', 'gems', 'sparks', 'acorns', 'marbles'], {
        minLength: 2,
      }),
      letters: fc.shuffledSubarray([...'abcdefhijklmnqrstuvyzABCDEHIJKLMNQRSTUVYZ'], {
        minLength: 34,
      }),
    })
    .map(({ names, letters, ...order }) =>
      WRITERS[kind](swap(generateMap(order), { F: ' ', '=': ' ' }), names, letters),
    );
