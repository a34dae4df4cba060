import fc from 'fast-check';
import { LEVEL_FILES } from '../dev/testing/samples/level-files';
import { anyStoredLevel } from '../dev/testing/stored-levels';
import { gameJson, gameSource, mapSource } from '../formats/game-export';
import { readLevelObject } from '../formats/level';
import { readLevel, type ReadOptions } from './read-level';

const MAZE = [
  '#############',
  '#o....#....o#',
  '#.###.#.###.#',
  '#...........#',
  '###.##-##.###',
  '  ..#   #..  ',
  '###.#####.###',
  '#.....P.....#',
  '#.###.#.###.#',
  '#o....#....o#',
  '#############',
];

/** The maze, with these values for wall, dot, energizer, empty, door and player. */
const cells = (values: Iterable<string | number>, rows = MAZE) =>
  rows.map((row) => [...row].map((symbol) => [...values]['#.o -P'.indexOf(symbol)]));
const drawn = (values: Iterable<string>, gap = '') => cells(values).map((row) => row.join(gap));
const NUMBERS = cells([1, 0, 3, 4, 2, 5]);
const NESTED = `[\n${NUMBERS.map((row) => `  [${row.join(', ')}],`).join('\n')}\n]`;
const FLAT = `[${NUMBERS.flat()}]`;
const each = (write: (row: string, y: number) => string, rows = MAZE) => rows.map(write).join('\n');
const tiled = (...layers: object[]) => JSON.stringify({ version: '1.10', width: 13, layers });
const layer = (name: string, values: number[]) => ({ name, data: cells(values).flat() });

const errorsOf = (text: string, options?: ReadOptions) =>
  readLevel(text, options).problems.filter(({ severity }) => severity === 'error');

test.each([
  ['an array with no name', mapSource(MAZE)],
  ['rows with no brackets', each((row) => `'${row}',`)],
  ['rows in curly quotes', `[${each((row) => `“${row}”,`)}]`],
  ['rows that lost their commas', `[${each((row) => `"${row}"`, drawn('X.* =@'))}]`],
  ['joined strings', `s = ${each((row) => `"${row}\\n" +`)} ""`],
  ['a statement for each row', each((row, y) => `rows[${y}] = "${row}";`)],
  ['split strings', `[${each((row) => `'${row}'.split(''),`)}]`],
  ['spread strings', `[${each((row) => `[...'${row}'],`)}]`],
  ['Python lists of strings', `m = [${each((row) => `list("${row}"),`)}]`],
  ['a Python block', `MAZE = """\\\n${MAZE.join('\n')}\n"""`],
  ['a Markdown block', `My maze:\n\n\`\`\`js\n${NESTED}\n\`\`\`\n`],
  [
    'a C array',
    `#define W 13\nint m[11][13] = ${NESTED.replaceAll('[', '{').replaceAll(']', '}')};`,
  ],
  ['JSON of another game', JSON.stringify({ width: 13, map: NUMBERS })],
  ['JSON of another game in our symbols', JSON.stringify({ width: 13, height: 11, map: MAZE })],
  ['a flat list with a width', `// 13 x 11\n${FLAT}`],
  ['a flat list with none', FLAT],
  [
    'CSV with a title and a column of notes',
    `Level one;;;;;;;;;;;;;\n${drawn('x.o -P', ';')
      .map((row, y) => `${row};${y === 5 ? 'the tunnel' : ''}`)
      .join('\n')}`,
  ],
  ['one long string', `const w = 13, map = '${MAZE.join('')}';`],
  ['a script in a page', `<p>Don't stop</p><script>m = ${NESTED}</script>`],
  ['a foreign map under a ruled line', `${'X'.repeat(20)}\n\n${drawn('X.* =@').join('\n')}`],
  ['a flat list with no brackets', String(NUMBERS.flat())],
  ['digits', drawn('103425').join('\n')],
  ['our symbols, spaced', drawn('#.o -P', ' ').join('\n')],
  ['our symbols in CSV', drawn(['#', '.', 'o', '', '-', 'P'], ',').join('\n')],
  ['words in CSV', drawn(['wall', 'dot', 'power', 'empty', 'gate', 'player'], ';').join('\n')],
  ['CSV under column names', `${[...'ABCDEFGHIJKLM']}\n${drawn('103425', ',').join('\n')}\n,,,,`],
  ['our symbols with * for o', drawn('#.* -P').join('\n')],
  ['emoji', drawn(['🟦', '⚪️', '🔴', '⬛', '🚪', '😮']).join('\n')],
  [
    'names in another language',
    `[${each((row) => `[${row}],`, drawn(['SEINA', 'PISTE', 'VOIMA', 'TYHJA', 'OVI', 'ALKU'], ','))}]`,
  ],
  ['a map with both ends trimmed', each((row) => row.trim())],
  ['a foreign map with both ends trimmed', each((row) => row.trim(), drawn('X.* =@'))],
  ['a double-spaced map', MAZE.join('\n\n')],
  [
    'a file with other arrays',
    `const font = [${'[0,1,1,0,1,0,0,1],[1,1,1,0,0,0,1,1],'.repeat(12)}];\nconst re = /['"(]/;\nconst maze = ${NESTED};\nconst names = ['one', 'two', 'three'];`,
  ],
  ['Tiled layers', tiled(layer('walls', [7, 0, 0, 0, 0, 0]), layer('items', [0, 2, 3, 0, 4, 5]))],
  [
    'flipped Tiled tiles in Base64',
    tiled({
      data: Buffer.from(
        Uint32Array.from(cells([2 ** 31 + 7, 2, 3, 0, 4, 5]).flat() as number[]).buffer,
      ).toString('base64'),
    }),
  ],
])('%s is read', (_, text) => {
  expect(readLevel(text).level?.map).toEqual(MAZE);
});

test.each([
  '// 0 = empty, 4 = dot',
  '/* 0 - nothing\n * 4 - pac-dots */',
  '# 0: path (no food)\n# 4: path with food',
  '// 0 empty, 4 dot',
  '// empty = 0, dot = 4',
  'const EMPTY = 0, TILE_DOT = 4, DOT_SIZE = 3;',
  'enum Tile { Empty = 0, Dot = 4 }',
  '#define EMPTY 0\n#define DOT 4',
])('the legend in %j outweighs the shape', (legend) => {
  expect(readLevel(`${legend}\nm = ${NESTED}`).rows[5]).toMatch(/^\.\. {2}#/);
});

test.each([
  '// row 0: wall',
  '// 4 ghosts',
  'let dots = 4, WALL_COLOR = 0;',
  '// 0 = wall, 1 = dot',
])('the remark %j does not spoil the reading', (remark) =>
  expect(readLevel(`${remark}\nm = ${NESTED}`).rows).toEqual(MAZE),
);

test('what was assumed is said, and a given legend overrules it', () => {
  const { problems, legend } = readLevel(NESTED);
  expect(problems[0]).toMatchObject({ severity: 'note', code: 'assumed-legend' });
  expect(problems[0].message).toContain('1 (77) = wall, 0 (53) = dot');
  expect(legend).toContainEqual({ value: '3', count: 4, role: 'energizer' });
  expect(readLevel(NESTED, { legend: { 3: 'empty' } }).rows[1]).toBe('# ....#.... #');
});

test('a doubtful map asks for a legend, offers a guess, and reads with an answer', () => {
  const text = ['7777777', '7118227', '7177727', '7112227', '7777777'].join('\n').replace('8', '1');
  expect(errorsOf(text)).toMatchObject([{ code: 'needs-legend' }]);
  expect(readLevel(text).legend).toContainEqual({ value: '7', count: 23, role: 'wall' });
  expect(readLevel(text, { legend: { 2: 'dot' } }).level?.map[1]).toBe('#   ..#');
});

test('a flat list is asked for its width only if it is nearly a maze', () => {
  const text = `[${Array(18).fill('1,0')}]`;
  expect(errorsOf(text)).toMatchObject([{ code: 'no-map' }]);
  expect(errorsOf(FLAT.replace(/1]$/, ']'))).toMatchObject([{ code: 'needs-width' }]);
  expect(readLevel(text, { width: 4 }).rows).toHaveLength(9);
  expect(errorsOf(FLAT, { width: 12 })[0].message).toContain('It could be 11, 13');
});

test.each([
  ['full of dots', '###.##-##.###', '  ..#...#..  '],
  ['sealed and full of dots', '###.#####.###', '  ..#...#..  '],
  ['solid', '###.#####.###', '  ..#####..  '],
  ['open on two sides', '###.#####.###', '  ..     ..  '],
])('a foreign house that is %s is playable', (_, roof, inside) => {
  const rows = MAZE.with(4, roof).with(5, inside);
  const { level } = readLevel(JSON.stringify(cells([1, 0, 3, 4, 2, 5], rows)));
  expect(level?.map[3]).toBe(MAZE[3]);
});

test.each([
  [
    'a typo in our symbols',
    mapSource(MAZE.with(3, '#..x........#')),
    { code: 'unknown-symbol', row: 4, column: 4 },
  ],
  ['a short row of numbers', NESTED.replace('[4, 4, 0,', '[4, 0,'), { code: 'row-length', row: 6 }],
  [
    'a short foreign row',
    drawn('X.* =@').with(3, 'X..........X').join('\n'),
    { code: 'row-length', row: 4 },
  ],
  [
    'a foreign dot walled off',
    JSON.stringify(cells([1, 0, 3, 4, 2, 5], MAZE.with(10, '.############'))),
    { code: 'unreachable-dot', row: 11, column: 1 },
  ],
  [
    'a computed row',
    NESTED.replace(/\[1, 1.*\]/, 'Array(n).fill(a + b)'),
    { message: expect.stringContaining('Line 2') },
  ],
  [
    'a lost quote',
    mapSource(MAZE).replace("#',", '#,'),
    { line: 2, message: expect.stringContaining('line 2') },
  ],
  [
    'a map cut short',
    NESTED.slice(0, NESTED.lastIndexOf('  [')),
    { message: expect.stringContaining('never closed') },
  ],
  [
    'code in a level',
    "const a: Level = {\n name: f(),\n map: ['###'] }",
    { line: 2, message: expect.stringContaining('line 2') },
  ],
  ['edge masks', '[[9,1,5,3],[8,6,9,2],[10,9,6,10],[12,4,5,6]]', { code: 'not-a-cell-map' }],
  [
    'damaged Tiled layers',
    tiled({ data: 'eJw=', compression: 'zlib', height: 11 }),
    { code: 'bad-tiled-map' },
  ],
  ['deep brackets', '['.repeat(100_000), { code: 'too-deep' }],
  ['too many rows', JSON.stringify(Array(129).fill([1, 0, 1])), { code: 'too-large' }],
  [
    'a sentence',
    'Dear reader,\nthere is no maze in this letter,\nnor will there be.',
    { code: 'no-map' },
  ],
])('%s is refused with its cause', (_, text, expected) => {
  expect(errorsOf(text)).toMatchObject([expected]);
});

test.each([
  [['###', '# #', '###']],
  [['   ', '   ', '   ']],
  [['...', '...', '...']],
  [['#####', '#   #', '# P #', '#####']],
])('the unfinished map %j is ours', (map) => {
  const { rows, legend } = readLevel(mapSource(map));
  expect({ rows, legend }).toEqual({ rows: map, legend: undefined });
});

test('valid settings outlive errors', () => {
  const { settings } = readLevel("const a: Level = { name: 'A', rules: 'x', map: ['###'] };");
  expect(settings).toEqual({ version: 1, name: 'A' });
});

test.each(LEVEL_FILES)('$name.ts reads as the level that it exports', ({ text, level }) => {
  expect(readLevel(text).level).toEqual({ version: 1, ...level });
});

test.each([
  ['an array', mapSource],
  ['a drawing', (rows: string[]) => rows.join('\n')],
  ['a string in code', (rows: string[]) => `const maze = \`\n${rows.join('\n')}\n\`;`],
])('empty columns in %s are read as gaps, and a note says how to keep them', (_, write) => {
  const map = drawn('#.o -P', ' ');
  const { rows, problems } = readLevel(write(map));
  expect(rows).toEqual(MAZE);
  const { message } = problems.find(({ code }) => code === 'assumed-spacing')!;
  const advised = message.slice(message.indexOf('{'), -1).replace('[...]', mapSource(map));
  expect(readLevel(advised).rows).toEqual(map);
});

test('export and then import is the identity, but for a bare map that looks spaced out', () => {
  const property = fc.property(anyStoredLevel, (stored) => {
    const level = readLevelObject(stored).level!;
    expect(readLevel(gameSource(level)).level).toEqual(level);
    expect(readLevel(gameJson(level)).level).toEqual(level);
    const { rows, problems } = readLevel(mapSource(level.map));
    const isSpaced = problems.some(({ code }) => code === 'assumed-spacing');
    const withGaps = (row: string) => [...row].join(' ').padEnd(level.map[0].length);
    expect(isSpaced ? rows.map(withGaps) : rows).toEqual(level.map);
  });
  fc.assert(property, {
    numRuns: 150,
    examples: [[{ version: 1, map: ['G . .', '. . .', '# # #'] }]],
  });
});

test('any text gives a level or an error, never an exception', () => {
  const piece = fc.constantFrom(
    ...'[]{}(),,:;"\'`\\/*#=+.01 \n\n\t',
    'map',
    'version',
    'layers',
    '👻',
    '__proto__',
  );
  const noise = fc.string({ unit: piece, size: 'medium' });
  const whole = fc.constantFrom(
    NESTED,
    FLAT,
    mapSource(MAZE),
    drawn('103425', ',').join('\n'),
    drawn('X.* =@').join('\n'),
    tiled(layer('a', [1, 2, 3, 0, 4, 5])),
    gameSource({ map: MAZE }),
  );
  const damaged = fc
    .tuple(whole, fc.nat(400), fc.nat(60), fc.string({ unit: piece, maxLength: 3 }))
    .map(([text, at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const grid = fc.array(fc.array(fc.nat(4), { maxLength: 6 })).map((rows) => JSON.stringify(rows));
  const property = fc.property(fc.oneof(noise, damaged, grid), (text) => {
    const { level, problems } = readLevel(text);
    expect(problems.some(({ severity }) => severity === 'error')).toBe(level === null);
  });
  fc.assert(property, { numRuns: 1000 });
});
