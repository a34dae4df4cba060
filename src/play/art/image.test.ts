/** @jest-environment jsdom */
import fc from 'fast-check';
import { times } from 'lodash-es';
import { pixelsInStyle } from '../../dev/testing/image-pixels';
import type { Frame, PixelColors } from '../../maze/picture';
import { imageOf, svgUrl } from './image';

function svgOf(frame: unknown, palette?: unknown): Element {
  const url = svgUrl(frame as Frame, palette as PixelColors);
  const [, data] = /^data:image\/svg\+xml,([\w%.!~*'()-]*)$/.exec(url)!;
  return new DOMParser().parseFromString(decodeURIComponent(data), 'image/svg+xml').documentElement;
}

const CLEAR = '#00000000';

function bitmapOf(rows: unknown, palette: unknown): string[][] {
  const url = imageOf(rows as Frame, palette as PixelColors);
  expect(url).toMatch(/^url\("data:image\/png;base64,[\w+/=]+"\)$/);
  return pixelsInStyle(url)[0];
}

test('in a bitmap each pixel has its colour, and `.` is clear', () => {
  const palette = { a: 'red', '<': '#00f', $: 'red' };
  const shown = { a: '#ff0000ff', '<': '#0000ffff', $: '#ff0000ff' };
  const row = fc.string({ unit: fc.constantFrom(...'a<$.'), minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 5, maxLength: 5 }), (rows) => {
      const expected = rows.map((one) => [...one].map((pixel) => shown[pixel] ?? CLEAR));
      expect(bitmapOf(rows, palette)).toEqual(expected);
    }),
  );
});

test.each([
  ['#1aF', '#11aaffff'],
  ['#1aF8', '#11aaff88'],
  ['#12abEF', '#12abefff'],
  ['#12abEF09', '#12abef09'],
  ['RebeccaPurple', '#663399ff'],
  ['constructor', '#000000ff'],
  ['url(x)', CLEAR],
])('in a bitmap the colour %s is %s', (color, pixel) => {
  expect(bitmapOf(['a'], { a: color })).toEqual([[pixel]]);
});

test.each([
  [['aaa'], ['...', 'aaa', '...']],
  [
    ['a.', '.a', 'aa', 'a.'],
    ['.a..', '..a.', '.aa.', '.a..'],
  ],
  [['a.'], ['....', 'aa..', 'aa..', '....']],
  [
    ['.', 'a'],
    ['....', '....', '.aa.', '.aa.'],
  ],
])('%j lies in the very middle of its bitmap', (rows, square) => {
  const drawn = bitmapOf(rows, { a: 'red' }).map((row) =>
    row.map((pixel) => (pixel === CLEAR ? '.' : 'a')).join(''),
  );
  expect(drawn).toEqual(square);
});

test('an emoji is no bitmap, and nor is a row that would make a huge one', () => {
  for (const frame of ['🧀', ['a'.repeat(100_000)]]) {
    expect(imageOf(frame, { a: 'red' })).toBe(`url("${svgUrl(frame, { a: 'red' })}")`);
  }
});

test('in an SVG each pixel is painted once in its colour, and `.` is left clear', () => {
  const palette = { a: 'red', '<': '#00f', $: 'red' };
  const row = fc.string({ unit: fc.constantFrom(...'a<$.'), minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
      const painted = rows.map(() => times(5, () => ''));
      for (const path of svgOf(rows, palette).children) {
        for (const [, x, y, length] of path.getAttribute('d')!.matchAll(/M(\d+) (\d+)h(\d+)/g)) {
          times(+length, (step) => (painted[+y][+x + step] += path.getAttribute('fill')));
        }
      }
      expect(painted).toEqual(rows.map((one) => [...one].map((pixel) => palette[pixel] ?? '')));
    }),
  );
});

test('a picture that is not square lies in the middle of a square', () => {
  expect(svgOf(['aaaa', 'aaaa']).getAttribute('viewBox')).toBe('0 -1 4 4');
  expect(svgOf(['a', 'a', 'a']).getAttribute('viewBox')).toBe('-1 0 3 3');
});

test('a sign that may be a letter is drawn as an emoji', () => {
  expect(['\u2764', '\u2764\uFE0F', '🧀'].map((sign) => svgOf(sign).textContent)).toEqual([
    '\u2764\uFE0F',
    '\u2764\uFE0F',
    '🧀',
  ]);
});

test('whatever it is given, an image holds only pixels, paths of plain colours, or one emoji', () => {
  const nasty = fc.constantFrom('url(x)', '"/><image href="x', '</svg>', '\ud800', 'red;x:y', '🧀');
  const value = fc.oneof(nasty, fc.jsonValue());
  const frame = fc.oneof(value, fc.array(fc.oneof(value, fc.constant('aab'))));
  fc.assert(
    fc.property(frame, fc.oneof(value, fc.record({ a: value, b: value })), (one, palette) => {
      expect(svgOf(one, palette).innerHTML.replace(/ xmlns="[^"]+"/g, '')).toMatch(
        /^(<text [^<>]+>🧀<\/text>|(<path fill="#?\w+" d="[\w ]+"\/>)*)$/u,
      );
      const isSvg =
        imageOf(one as Frame, palette as PixelColors) ===
        `url("${svgUrl(one as Frame, palette as PixelColors)}")`;
      expect(isSvg || bitmapOf(one, palette).length > 0).toBe(true);
    }),
  );
});
