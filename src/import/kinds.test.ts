// Files that hold more than one plain grid, and files that hold no maze at all.
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { range, times } from 'lodash-es';
import { generateMap } from '../generator/generate';
import { checkOf } from './check';
import { findMazes, readAnyGame, readLevel } from './read-level';

const MAZE = [
  '###############',
  '#o.....#.....o#',
  '#.####.#.####.#',
  '#.............#',
  '#.##.##-##.##.#',
  '#....#   #....#',
  '#.##.#####.##.#',
  '#.............#',
  '#.####.#.####.#',
  '#......#.....o#',
  '###############',
];
const [WIDTH, HEIGHT] = [MAZE[0].length, MAZE.length];
const OTHER = generateMap({ width: 17, height: 15, seed: 4 }).map((row) =>
  row.replace(/[PGF=]/g, ' '),
);

const indices = (symbols: string) =>
  [...MAZE.join('')].flatMap((symbol, cell) => (symbols.includes(symbol) ? [cell] : []));
const places = (symbols: string, write: (x: number, y: number) => string) =>
  indices(symbols).map((cell) => write(cell % WIDTH, Math.floor(cell / WIDTH)));
/** The maze, with these values for wall, dot, energizer, empty and door. */
const cells = <T>(values: T[], rows = MAZE) =>
  rows.map((row) => [...row].map((symbol) => values['#.o -'.indexOf(symbol)]));
const array = (rows = MAZE, values = [1, 0, 3, 4, 2]) => JSON.stringify(cells(values, rows));
const drawn = (rows = MAZE, values = [...'X.* =']) =>
  cells(values, rows)
    .map((row) => row.join(''))
    .join('\n');
const codesOf = (text: string) => readLevel(text).problems.map(({ code }) => code);

describe('lists of places', () => {
  const pairs = (symbols: string) => places(symbols, (x, y) => `(${x}, ${y})`);
  test.each([
    [
      'walls and no dots',
      `const cols = 15\nconst wallIds = new Set([${indices('#')}])\nconst lair = [${indices(' -')}]\nconst pills = [${indices('o')}]`,
    ],
    [
      'no width',
      `int[] WALLS = {${indices('#')}};\nint[] COINS = {${indices('.')}};\nint[] POWER = {${indices('o')}};\nint[] GHOST_HOUSE = {${indices(' -')}};`,
    ],

    [
      'tuples of the floor',
      `corridors = {${pairs('.o')}}\ncapsules = [${pairs('o')}]\nden = [${pairs(' -')}]`,
    ],
    [
      'points in JSON',
      `{"walls": [${places('#', (x, y) => `{"x":${x},"y":${y}}`)}], "energizers": [${places('o', (x, y) => `[${x},${y}]`)}], "house": [${places(' -', (x, y) => `[${x},${y}]`)}]}`,
    ],
    [
      'rectangles',
      `walls = [{ x: 0, y: 0, w: 15, h: 1 }, ${places('#', (x, y) => `{ x: ${x}, y: ${y} }`).slice(15)}]\npower = [${pairs('o')}]\nden = [${pairs(' -')}]`,
    ],
    [
      'rows first',
      `const rows = 11, cols = 15\nconst walls: Pair[] = [${places('#', (x, y) => `[${y},${x}]`)}]\nconst bigDots: Pair[] = [${places('o', (x, y) => `[${y},${x}]`)}]\nconst pen = [${places(' -', (x, y) => `[${y},${x}]`)}]`,
    ],
  ])('with %s are read', (_, text) => expect(readLevel(text).level?.map).toEqual(MAZE));

  test('whose names say nothing are asked about', () => {
    const text = `leveys = 15\nseinat = [${indices('#')}]\nvoimat = [${indices('o')}]\nkoti = [${indices(' -')}]`;
    expect(readLevel(text).questions?.map(({ value }) => value)).toEqual(['voimat', 'koti']);
    expect(readLevel(text, { legend: { voimat: 'energizer', koti: 'house' } }).level?.map).toEqual(
      MAZE,
    );
  });
});

describe('one object a cell', () => {
  const kinds = cells(['wall', 'pellet', 'powerPellet', 'empty', 'gate']);
  const flags = cells(['isWall', 'hasDot', 'hasPower', '', 'isDoor']);
  test.each([
    ['in rows', JSON.stringify(kinds.map((row) => row.map((what) => ({ what, seen: false }))))],
    [
      'in one list, in any order',
      JSON.stringify({
        cells: kinds
          .flatMap((row, y) => row.map((t, x) => ({ col: x + 1, row: y + 1, t })))
          .reverse(),
      }),
    ],
    [
      'with a flag for size',
      JSON.stringify(
        cells([
          { is: 'wall' },
          { is: 'pellet' },
          { is: 'pellet', big: true },
          { is: 'empty' },
          { is: 'gate' },
        ]),
      ),
    ],
    [
      'with flags',
      JSON.stringify(
        flags.map((row) => row.map((flag) => (flag ? { lit: 1, [flag]: true } : { lit: 1 }))),
      ),
    ],
    [
      'with numbers, in Python',
      `b = [${cells([1, 0, 3, 4, 2]).map((row) => `[${row.map((n, i) => `Cell(spalte=${i}, art=${n})`)}]`)}]`,
    ],
  ])('%s is read', (_, text) => expect(readLevel(text).level?.map).toEqual(MAZE));
});

describe('energizers beside the grid', () => {
  const plain = MAZE.map((row) => row.replaceAll('o', '.'));
  test.each([
    [
      'as rows and columns',
      `m = ${array(plain)}\nPOWER_UPS = [${places('o', (x, y) => `(${y}, ${x})`)}]`,
    ],
    [
      'as objects',
      `{"capsules": [${places('o', (x, y) => `{"row":${y},"col":${x}}`)}], "tiles": ${array(plain)}}`,
    ],
    [
      'as pairs with no brackets',
      `m = ${array(plain)}\nint power[] = {${places('o', (x, y) => `${x}, ${y}`)}}`,
    ],
    [
      'in pixels',
      `m = ${array(plain)}\npower = [${places('o', (x, y) => `[${20 * x + 10}, ${20 * y + 10}]`)}]`,
    ],
    ['with flags', `m = ${array(plain)}\npower = [${places('o', (x, y) => `[${x}, ${y}, true]`)}]`],
    [
      'by their type',
      `m = ${array(plain)}\nthings = [${places('o', (x, y) => `{ type: 'power', x: ${x}, y: ${y} }`)}]`,
    ],
    [
      'in YAML',
      `grid: ${array(plain)}\nenergizers:\n${places('o', (x, y) => `  - [${x}, ${y}]`).join('\n')}`,
    ],
    ['as cell numbers', `const energizerCells = [${indices('o')}]\nconst m = ${array(plain)}`],
    [
      'counted from 1, in text',
      `${drawn(plain)}\n\nPower pellets\n${places('o', (x, y) => `${x + 1} ${y + 1}`).join('\n')}`,
    ],
  ])('%s are put in', (_, text) => {
    expect(readLevel(text).level?.map).toEqual(MAZE);
    expect(readLevel(text).legend).toContainEqual(
      expect.objectContaining({ count: 3, role: 'energizer' }),
    );
  });

  test('that fall on walls are asked about', () => {
    const text = `m = ${array(plain)}\nenergizers = [[0, 0], [1, 1]]`;
    expect(codesOf(text)).toContain('needs-legend');
    expect(readLevel(text, { legend: { energizers: 'ignored' } }).level?.map).toEqual(plain);
  });

  test('may be only two cell numbers', () => {
    expect(readLevel(`m = ${array(plain)}\npower = [16, 28]`).level?.map[1]).toBe(MAZE[1]);
  });

  test('may be in a grid of food, which is no second maze', () => {
    const text = `walls = ${array(MAZE, [1, 0, 0, 0, 2])}\nfood = ${array(MAZE, [0, 1, 2, 0, 0])}`;
    expect(findMazes(text).mazes.map(({ level }) => level?.map)).toEqual([MAZE]);
  });

  test('go to the level that holds them', () => {
    const level = (spot: string) => `{"powerUps": [${spot}], "grid": ${array(plain)}}`;
    const mazes = findMazes(`{"stages": [${level('[1,1]')}, ${level('[2,1]')}]}`).mazes;
    expect(mazes.map((maze) => maze.rows[1].indexOf('o'))).toEqual([1, 2]);
  });
});

describe('Tiled', () => {
  const tiles = cells([9, 2, 3, 0, 4]).flat();
  const bytes = Buffer.from(Uint32Array.from(tiles).buffer);
  const packed = (how: string, data: Buffer) =>
    `<data encoding="base64" compression="${how}">\n ${data.toString('base64')}\n</data>`;
  const csv = (values: number[]) => `<data encoding="csv">\n${values}\n</data>`;
  const layer = (data: string, more = '') =>
    `<layer width="${WIDTH}" height="${HEIGHT}" ${more}>${data}</layer>`;
  const tmx = (...parts: string[]) =>
    `<?xml version="1.0"?>\n<map width="${WIDTH}" height="${HEIGHT}" tilewidth="8" tileheight="16">${parts.join('\n')}</map>`;
  const walls = cells([9, 0, 0, 0, 4]).flat();
  const objects = (symbol: string, more: string) =>
    places(
      symbol,
      (x, y) => `<object x="${8 * x + 3}" y="${16 * y + 7}" ${more}><point/></object>`,
    ).join('');
  const tileObjects = (symbol: string, gid: number) =>
    indices(symbol).map((cell) => ({
      gid,
      x: 8 * (cell % WIDTH),
      y: 8 * Math.floor(cell / WIDTH) + 8,
      width: 8,
      height: 8,
    }));

  test.each([
    ['CSV', tmx(layer(csv(tiles)))],
    [
      'tile tags',
      tmx(
        layer(
          `<data>${tiles.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
        ),
      ),
    ],
    ['Base64', tmx(layer(packed('', bytes)))],
    ['zlib', tmx(layer(packed('zlib', deflateSync(bytes))))],
    ['gzip', tmx(layer(packed('gzip', gzipSync(bytes))))],
    [
      'a hidden group',
      tmx(layer(csv(tiles)), `<group visible="0">${layer(csv(tiles.map(() => 9)))}</group>`),
    ],
    [
      'named points',
      tmx(
        layer(csv(walls)),
        `<objectgroup name="Pellets">${objects('.', '')}${objects('o', 'name="Power pill"')}</objectgroup>`,
      ),
    ],
    [
      'pellets of one type in two tiles',
      JSON.stringify({
        width: WIDTH,
        height: HEIGHT,
        tilewidth: 8,
        tileheight: 8,
        layers: [
          { data: walls },
          { name: 'Pellets', objects: [...tileObjects('.', 20), ...tileObjects('o', 21)] },
        ],
      }),
    ],
    [
      'JSON with typed tile objects and a hidden layer',
      JSON.stringify({
        width: WIDTH,
        height: HEIGHT,
        tilewidth: 8,
        tileheight: 8,
        tilesets: [
          {
            firstgid: 20,
            tiles: [
              { id: 0, class: 'Coin' },
              { id: 1, properties: [{ name: 'energizer', value: true }] },
            ],
          },
        ],
        layers: [
          { data: walls },
          { data: walls.map(() => 9), visible: false },
          { objects: [...tileObjects('.', 20), ...tileObjects('o', 21)] },
        ],
      }),
    ],
  ])('a map of %s is read', (_, text) => expect(readLevel(text).level?.map).toEqual(MAZE));

  const start = (attributes: string, group = '', tileset = '') =>
    tmx(
      `<tileset firstgid="1"/><tileset firstgid="20" ${tileset}><tile id="1" type="Player"/></tileset>`,
      layer(csv(tiles)),
      `<group offsetx="8"><objectgroup offsetx="-8" ${group}><object ${attributes}/></objectgroup></group>`,
    );
  const TILE = 'gid="21" width="8" height="16"';
  test.each([
    [
      'a rectangle, which hangs from its place',
      start('type="Player" x="16" y="48" width="8" height="16"'),
    ],
    ['a tile, which stands on it', start(`${TILE} x="16" y="64"`)],
    ['a tile with no size', start('gid="21" x="16" y="64"')],
    ['aligned top left', start(`${TILE} x="16" y="48"`, '', 'objectalignment="topleft"')],
    ['aligned at its centre', start(`${TILE} x="20" y="56"`, '', 'objectalignment="center"')],
    ['aligned bottom right', start(`${TILE} x="24" y="64"`, '', 'objectalignment="bottomright"')],
    ['turned a quarter', start(`${TILE} x="12" y="52" rotation="90"`)],
    ['turned a half', start(`${TILE} x="24" y="48" rotation="180"`)],
    ['in a shifted layer', start(`${TILE} x="16" y="32"`, 'offsety="32"')],
  ])('an object that is %s is in its cell', (_, text) => {
    expect(readLevel(text).level?.map).toEqual(MAZE.with(3, '#.P...........#'));
  });

  test('a shifted layer of tiles is moved by whole cells', () => {
    const food = cells([0, 2, 3, 0, 0]).flat();
    const text = tmx(layer(csv(walls)), layer(csv([...food.slice(1), 0]), 'offsetx="8"'));
    expect(readLevel(text).level?.map).toEqual(MAZE);
  });

  test('a tileset or a template that is a file of its own is named', () => {
    const text = tmx(
      '<tileset firstgid="1" source="hedge.tsx"/>',
      layer(csv(tiles)),
      '<objectgroup><object template="me.tx" x="16" y="64"/></objectgroup>',
    );
    const { problems, questions } = readLevel(text);
    expect(problems[0].message).toContain('hedge.tsx, me.tx');
    expect(questions).toMatchObject([
      { value: 'me.tx', answers: [{ 'me.tx': 'player' }, { 'me.tx': 'ignored' }] },
    ]);
    expect(readLevel(text, { legend: { 'me.tx': 'player' } }).level?.map[3]).toBe(
      '#.P...........#',
    );
  });

  test("a tile's type outweighs the shape", () => {
    const tileset =
      '<tileset firstgid="1"><tile id="2" type="Dot"/><tile id="1" class="Dot"/></tileset>';
    expect(readLevel(tmx(tileset, layer(csv(tiles)))).rows[1]).toBe('#......#......#');
  });

  test.each([
    ['zstd', tmx(layer(packed('zstd', bytes))), 'compressed with zstd'],
    [
      'too much once inflated',
      tmx(layer(packed('zlib', deflateSync(Buffer.alloc(500_000))), 'name="a"')),
      '"a" doesn\'t hold 15 × 11 tiles',
    ],
    ['chunks', tmx(layer('<data><chunk/></data>')), 'turn Infinite off'],
    [
      'six-sided cells',
      tmx(layer(csv(tiles))).replace('<map', '<map orientation="hexagonal"'),
      'Orthogonal',
    ],
    ['a lost tag', tmx('<layer>'), 'line 2'],
    ['endless tags', tmx('<a>'.repeat(50_000)), 'nested too deeply'],
  ])('a map with %s is refused', (_, text, words) => {
    expect(readLevel(text).problems).toMatchObject([
      { code: 'bad-tiled-map', message: expect.stringContaining(words) },
    ]);
  });
});

describe('several mazes', () => {
  const quoted = (rows: string[]) => JSON.stringify(drawn(rows).split('\n'));
  test.each([
    ['arrays', `one = ${array()}\ntwo = ${array(OTHER)}`],
    ['lists of strings', `all = [${quoted(MAZE)}, ${quoted(OTHER)}]`],
    [
      'flat lists',
      `all = [[${cells([1, 0, 3, 4, 2]).flat()}], [${cells([1, 0, 3, 4, 2], OTHER).flat()}]]`,
    ],
    ['template strings', `all = [\`\n${drawn()}\`, \`\n${drawn(OTHER)}\`]`],
    ['drawings under headings', `Level 1\n${drawn()}\nLevel 2\n${drawn(OTHER)}`],
    ['drawings between short lines', `${drawn()}\n---\n${drawn(OTHER)}`],
    ['drawings under numbered tags', `[level1]\n${drawn()}\n[level2]\n${drawn(OTHER)}`],
    ['drawings in our symbols', `${MAZE.join('\n')}\n\n${OTHER.join('\n')}`],
    ['long strings of Lua', `local a = [[\n${drawn()}\n]]\nlocal b = [==[\n${drawn(OTHER)}\n]==]`],
  ])('as %s are each read', (_, text) => {
    expect(checkOf(readAnyGame(text))).toMatchObject({
      map: MAZE,
      levels: [{ map: MAZE }, { map: OTHER }],
    });
    expect(readLevel(text, { pick: 2 }).rows).toEqual(OTHER);
    expect(readLevel(text, { pick: 3 }).problems).toMatchObject([{ code: 'no-such-maze' }]);
  });

  test('are labelled, and tables and sprites are not among them', () => {
    const sprite = '[[0,0,0,0,0],[0,1,1,1,0],[0,1,1,1,0],[0,1,1,1,0],[0,0,0,0,0]]';
    const text = `ball = ${sprite}\nsines = [${range(64)}]\nfirst = ${array()}\nlast = ${array(OTHER)}`;
    expect(findMazes(text).mazes.map(({ label }) => label)).toEqual([
      'first, line 3',
      'last, line 4',
    ]);
  });

  test('stop at fifty, and the rest are counted', () => {
    const text = `[${times(60, () => array())}]`;
    expect(findMazes(text).mazes).toHaveLength(50);
    expect(readLevel(text).problems).toContainEqual({
      severity: 'warning',
      code: 'left-out',
      message: expect.stringContaining('10 mazes are left out'),
    });
  });

  test.each([
    ['variables', `const attic = ${array()}\nconst maze2 = ${array(OTHER)}`, ['attic', 'maze2']],
    [
      'objects',
      `attic = { grid: ${array()} }\nb = { title: 'Deep down', map: ${array(OTHER)} }`,
      ['attic', 'Deep down'],
    ],
    [
      'headings',
      `# The attic\n${drawn()}\n\nname: Cellar\n${drawn(OTHER)}`,
      ['The attic', 'Cellar'],
    ],
    ['one list', `rooms = [${array()}, ${array(OTHER)}]`, [undefined, undefined]],
  ])('keep their order and the names that %s give them', (_, text, names) => {
    const { mazes } = findMazes(text);
    expect(mazes.map(({ level }) => level?.map)).toEqual([MAZE, OTHER]);
    expect(mazes.map(({ level }) => level?.name)).toEqual(names);
  });

  test('share one legend, which the largest sets and the user can change', () => {
    const small = ['#######', '#....o#', '#.###.#', '#.....#', '#######'];
    const text = `maze1 = ${array(small)}\nmaze2 = ${array()}`;
    const firstRows = (legend = {}) => findMazes(text, { legend }).mazes.map(({ rows }) => rows[1]);
    expect(firstRows()).toEqual([small[1], MAZE[1]]);
    expect(firstRows({ 3: 'dot', 0: 'dot' })).toEqual(['#.....#', '#......#......#']);
  });
});

describe('no maze', () => {
  const noise = (cell: number) => Math.floor(Math.abs(Math.sin(cell + 1)) * 1e4) % 3;
  test.each([
    ['a greeting', 'hello there'],
    [
      'a run of short strings',
      times(8, (n) => `box${n}.style.display = '${n % 2 ? 'none' : 'flex'}'`).join('\n'),
    ],
    ['a table of results', times(20, (y) => times(12, (x) => noise(12 * y + x)).join()).join('\n')],
    ['a flat table', `t = [${times(400, noise)}]`],
    ['an identity matrix', JSON.stringify(times(9, (y) => times(9, (x) => Number(x === y))))],
    [
      'a list of primes',
      'primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59]',
    ],
    ['a comment in a box', '##############\n#  Settings  #\n#            #\n##############'],
    ['a list of people', JSON.stringify(times(36, (id) => ({ id, team: `t${noise(id)}` })))],
    [
      'a package file',
      '{"name": "a", "version": "1.0.0", "main": "a.js", "keywords": ["src", "dist", "docs"]}',
    ],
  ])('is found in %s', (_, text) => {
    expect(findMazes(text).mazes).toEqual([]);
    expect(codesOf(text)).toEqual(['no-map']);
  });

  test("is found in the engine's source", () => {
    const folder = `${__dirname}/../engine`;
    const files = readdirSync(folder).filter((name) => /^[\w-]+\.ts$/.test(name));
    expect(files).toContain('game.ts');
    expect(
      files.filter((name) => findMazes(readFileSync(`${folder}/${name}`, 'utf8')).mazes.length > 0),
    ).toEqual([]);
  });
});

test('brackets may be 64 deep, and no deeper', () => {
  const wrapped = (depth: number) => '['.repeat(depth - 2) + array() + ']'.repeat(depth - 2);
  expect(readLevel(wrapped(64)).rows).toEqual(MAZE);
  expect(codesOf(wrapped(65))).toEqual(['too-deep']);
});
