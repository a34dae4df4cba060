import fc from 'fast-check';
import { SYMBOLS } from '../../../maze/tiles';
import { blankMap, fillWithDots, mirror, paint, stamp } from './drawing';
import { moveSide, resize } from './resize';
import { box, flood, line, rectangle } from './shapes';

const check = (property: fc.IProperty<unknown>) => fc.assert(property);
const side = fc.integer({ min: 3, max: 9 });
const point = fc.record({ x: fc.nat(8), y: fc.nat(8) });
const symbol = fc.constantFrom(...SYMBOLS);
const mapOf = (width: number, height: number) =>
  fc.array(fc.string({ unit: symbol, minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });
const anyMap = fc.tuple(side, side).chain(([width, height]) => mapOf(width, height));
const count = (rows: string[], wanted: string) => rows.join('').split(wanted).length - 1;
const NO_MIRRORS = { leftRight: false, topBottom: false };
const BOTH_MIRRORS = { leftRight: true, topBottom: true };

test('a line joins its ends by the fewest steps that can be walked', () => {
  check(
    fc.property(point, point, (from, to) => {
      const points = line(from, to);
      const distance = (a: typeof from, b: typeof from) =>
        Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
      expect([points[0], points.at(-1), points.length]).toEqual([from, to, distance(from, to) + 1]);
      points.slice(1).forEach((next, i) => expect(distance(points[i], next)).toBe(1));
    }),
  );
});

test('a rectangle is hollow and a block is filled, from any corner', () => {
  const floor = Array(3).fill('     ');
  const [from, to] = [
    { x: 3, y: 2 },
    { x: 0, y: 0 },
  ];
  expect(paint(floor, rectangle(from, to), '#', NO_MIRRORS)).toEqual(['#### ', '#  # ', '#### ']);
  expect(paint(floor, box(to, from), '#', NO_MIRRORS)).toEqual(['#### ', '#### ', '#### ']);
});

test('painting changes the chosen cells and no others', () => {
  check(
    fc.property(
      mapOf(9, 9),
      fc.array(point),
      fc.constantFrom(...'#.o -=G'),
      (rows, points, brush) => {
        const wanted = rows.map((row) => [...row]);
        for (const { x, y } of points) wanted[y][x] = brush;
        expect(paint(rows, points, brush, NO_MIRRORS)).toEqual(wanted.map((row) => row.join('')));
      },
    ),
  );
});

test('mirrors repeat a wall but not a ghost', () => {
  const corner = [{ x: 1, y: 1 }];
  expect(paint(blankMap(5, 5), corner, '#', BOTH_MIRRORS)).toEqual([
    '#####',
    '## ##',
    '#   #',
    '## ##',
    '#####',
  ]);
  expect(count(paint(blankMap(5, 5), corner, 'G', BOTH_MIRRORS), 'G')).toBe(1);
});

test('painting the player or the fruit moves it to the end of the stroke', () => {
  check(
    fc.property(mapOf(9, 9), point, point, fc.constantFrom('P', 'F'), (rows, from, to, brush) => {
      const painted = paint(rows, line(from, to), brush, BOTH_MIRRORS);
      expect([count(painted, brush), painted[to.y][to.x]]).toEqual([1, brush]);
    }),
  );
});

test('copying a half makes the walls symmetric, keeps that half and adds no start', () => {
  const walls = (rows: string[]) => rows.map((row) => [...row].map((cell) => cell === '#'));
  check(
    fc.property(anyMap, (rows) => {
      const [across, down] = [mirror(rows, 'leftRight'), mirror(rows, 'topBottom')];
      expect(walls(across).map((row) => row.reverse())).toEqual(walls(across));
      expect(walls(down).reverse()).toEqual(walls(down));
      expect([across.map((row) => row[0]), down[0]]).toEqual([rows.map((row) => row[0]), rows[0]]);
      for (const start of 'PGF') {
        expect(Math.max(count(across, start), count(down, start))).toBeLessThanOrEqual(
          count(rows, start),
        );
      }
    }),
  );
});

test('growing and shrinking back changes nothing, and growing adds nothing to eat', () => {
  check(
    fc.property(anyMap, fc.nat(4), fc.nat(4), (rows, wider, taller) => {
      const [width, height] = [rows[0].length, rows.length];
      const grown = resize(rows, width + wider, height + taller);
      expect(grown.map((row) => row.length)).toEqual(Array(height + taller).fill(width + wider));
      expect(resize(grown, width, height)).toEqual(rows);
      for (const kept of '.oPGF') expect(count(grown, kept)).toBe(count(rows, kept));
    }),
  );
});

test('a tunnel runs on through new columns', () => {
  expect(resize(['###', '.P.', '###'], 5, 4)).toEqual(['#####', '.P.  ', '#####', '#####']);
});

test('dots go on the corridors, and not in the house, a pocket or a slow tunnel', () => {
  expect(fillWithDots(['#########', '#P =-G# #', '#  ## ###', '#########'])).toEqual([
    '#########',
    '#P.=-G# #',
    '#..## ###',
    '#########',
  ]);
  expect(fillWithDots(blankMap(4, 3))).toEqual(['####', '#..#', '####']);
});

test('a mirrored stroke leaves every start that it did not pass over', () => {
  check(
    fc.property(mapOf(9, 9), point, fc.constantFrom(...'#.o -='), (rows, at, brush) => {
      const painted = paint(rows, [at], brush, BOTH_MIRRORS);
      for (const start of 'PGF') {
        expect(count(painted, start)).toBe(count(rows, start) - Number(rows[at.y][at.x] === start));
      }
    }),
  );
});

test('a fill spreads over one symbol by the sides of cells, and not round the edge', () => {
  const rows = ['..#.', '.#..', '#.#.'];
  expect(paint(rows, flood(rows, { x: 0, y: 0 }), 'o', NO_MIRRORS)).toEqual([
    'oo#.',
    'o#..',
    '#.#.',
  ]);
});

test('growing at any side and trimming it again changes nothing', () => {
  check(
    fc.property(anyMap, fc.constantFrom('left', 'right', 'top', 'bottom'), (rows, edge) => {
      const grown = moveSide(rows, edge, 1);
      const [x, y] = [Number(edge === 'left'), Number(edge === 'top')];
      expect(
        grown.slice(y, y + rows.length).map((row) => row.slice(x, x + rows[0].length)),
      ).toEqual(rows);
      expect(moveSide(grown, edge, -1)).toEqual(rows);
    }),
  );
});

describe('tiles', () => {
  const floor = Array(3).fill('     ');
  const ACROSS = { leftRight: true, topBottom: false };
  const at = (x: number, y: number) => [{ x, y }];

  test('a mirror turns the arrows that cross it, and no others', () => {
    expect(paint(floor, at(0, 0), '>', BOTH_MIRRORS)).toEqual(['>   <', '     ', '>   <']);
    expect(paint(floor, at(0, 0), '^', BOTH_MIRRORS)).toEqual(['^   ^', '     ', 'v   v']);
    expect(paint(floor, at(2, 1), '>', BOTH_MIRRORS)[1]).toBe('  >  ');
    expect(mirror(['>^>  '], 'leftRight')).toEqual(['>^>^<']);
    expect(mirror(['>^', '  '], 'topBottom')).toEqual(['>^', '>v']);
  });

  test('a mirrored teleporter is a pair, or two with both mirrors, unless it has a twin already', () => {
    expect(paint(floor, at(0, 0), '1', ACROSS)).toEqual(['1   1', '     ', '     ']);
    expect(paint(floor, at(0, 0), '1', BOTH_MIRRORS)).toEqual(['1   2', '     ', '2   1']);
    expect(paint(floor, at(0, 1), '1', BOTH_MIRRORS)).toEqual(['     ', '1   1', '     ']);
    expect(paint(['  1  '], at(0, 0), '1', ACROSS)).toEqual(['1 1  ']);
  });

  test("a whole pair's digit moves its nearer end", () => {
    expect(paint(['1   1'], at(3, 0), '1', NO_MIRRORS)).toEqual(['1  1 ']);
  });

  test('no stroke makes a third of a digit, and growing adds no tile', () => {
    const mirrors = fc.record({ leftRight: fc.boolean(), topBottom: fc.boolean() });
    const strokes = fc.array(fc.tuple(point, point, fc.constantFrom(...'123'), mirrors));
    check(
      fc.property(strokes, (all) => {
        const rows = all.reduce(
          (map, [from, to, brush, axes]) => paint(map, line(from, to), brush, axes),
          blankMap(9, 9),
        );
        const grown = resize(rows, 12, 12);
        for (const digit of '123456789') expect(count(grown, digit)).toBeLessThanOrEqual(2);
      }),
    );
  });

  test.each([
    ['a lone end gets its twin', '1      ', '1     1'],
    ['a pair is copied as another', '1 1    ', '1 1 2 2'],
    ['a pair that straddles the middle stays a pair', '1   1  ', '1     1'],
    ['half a pair is not copied', '1  1   ', '1  1   '],
  ])('when a half is copied, %s', (_, before, after) => {
    expect(mirror([before], 'leftRight')).toEqual([after]);
  });

  test('a pasted pair takes a free digit, and a pasted end finishes a pair', () => {
    expect(stamp(['11    '], ['1~1'], { x: 3, y: 0 })).toEqual(['11 2~2']);
    expect(stamp(['1     '], ['1'], { x: 3, y: 0 })).toEqual(['1  1  ']);
    expect(stamp(['1 1   '], ['1~1'], { x: 0, y: 0 })).toEqual(['1~1   ']);
  });

  test('dots go behind gates and teleporters, and on no tile', () => {
    expect(fillWithDots(['############', '#P a~A 1#1 #', '############'])[1]).toBe('#P.a~A.1#1.#');
  });
});
