import fc from 'fast-check';
import { letter } from './cell-font';
import { logoMap } from './logo-map';

const TYPED = `abcdefghijklmnopqrstuvwxyz0123456789.,:;!?'"-_+=&#/()<>`;

test('Gridchomp is lettered as it always was', () => {
  expect(logoMap('Gridchomp')).toEqual([
    '#### #### ### #### ### # # ### ##### ###',
    '#    #  #  #   # # #   # # # # # # # # #',
    '# ## ####  #   # # #   ### # # # # # ###',
    '#  # # #   #   # # #   # # # # #   # #  ',
    '#### # ## ### #### ### # # ### #   # #  ',
  ]);
});

test('each letter has a shape of its own, with no cells that touch only at a corner', () => {
  expect(new Set([...TYPED].map((one) => letter(one).join())).size).toBe(TYPED.length);
  const rows = letter(TYPED);
  const squares = rows
    .slice(1)
    .flatMap((row, y) => [...row].map((_, x) => rows[y].slice(x, x + 2) + row.slice(x, x + 2)));
  expect(squares.filter((square) => ['#  #', ' ## '].includes(square))).toEqual([]);
});

test('accents and typographic marks are folded', () => {
  expect(logoMap('Zoë’s Straße Œuf Łódź')).toEqual(logoMap("zoe's strasse oeuf lodz"));
});

test('a long title wraps between words', () => {
  expect(logoMap('The Great Mole Escape')).toHaveLength(11);
});

test.each(['迷路', 'Лабиринт', 'Moles 🐹', 'w'.repeat(30), '\u0301'])('%s has no map', (title) => {
  expect(logoMap(title)).toBeNull();
});

test('any map is a rectangle of a size that fits, with every stroke of the title', () => {
  const strokes = (rows) => rows.join('').replaceAll(' ', '').length;
  const titles = fc.string({ unit: fc.constantFrom(...TYPED, ...'        '), maxLength: 80 });
  fc.assert(
    fc.property(titles, (title) => {
      const rows = logoMap(title);
      fc.pre(rows !== null);
      expect(new Set(rows.map(({ length }) => length)).size).toBe(1);
      expect(rows[0].length).toBeLessThanOrEqual(84);
      expect(rows.length).toBeLessThanOrEqual(17);
      expect(strokes(rows)).toBe(strokes(letter(title)));
    }),
  );
});
