/** @jest-environment jsdom */
import fc from 'fast-check';
import { times } from 'lodash-es';
import type { Frame, PixelColors } from '../../maze/picture';
import { imageOf } from './image';

function svgOf(frame: unknown, palette?: unknown): Element {
  const url = imageOf(frame as Frame, palette as PixelColors);
  const [, data] = /^url\("data:image\/svg\+xml,([\w%.!~*'()-]*)"\)$/.exec(url)!;
  return new DOMParser().parseFromString(decodeURIComponent(data), 'image/svg+xml').documentElement;
}

test('each pixel is painted once in its colour, and `.` is left clear', () => {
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

test('whatever it is given, an image holds only paths of plain colours, or one emoji', () => {
  const nasty = fc.constantFrom('url(x)', '"/><image href="x', '</svg>', '\ud800', 'red;x:y', '🧀');
  const value = fc.oneof(nasty, fc.jsonValue());
  const frame = fc.oneof(value, fc.array(fc.oneof(value, fc.constant('aab'))));
  fc.assert(
    fc.property(frame, fc.oneof(value, fc.record({ a: value, b: value })), (one, palette) => {
      expect(svgOf(one, palette).innerHTML.replace(/ xmlns="[^"]+"/g, '')).toMatch(
        /^(<text [^<>]+>🧀<\/text>|(<path fill="#?\w+" d="[\w ]+"\/>)*)$/u,
      );
    }),
  );
});
