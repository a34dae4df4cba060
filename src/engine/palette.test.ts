import fc from 'fast-check';
import { site } from '../dev/testing/samples/site';
import { blend, contrast, groundTokens, isBright, levelPalette, paletteOf, rgbOf } from './palette';

const color = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);

test('colours that show are kept as they were typed', () => {
  const colors = { background: 'White', wall: '#00f', dot: 'maroon', accent: '#005500' };
  expect(paletteOf(colors)).toMatchObject({
    ground: '#ffffff',
    'default-wall': '#0000ff',
    'default-dot': '#800000',
    gold: '#005500',
  });
  expect(paletteOf(site.colors)).toMatchObject({ panel: '#10132b', gold: site.colors.accent });
});

test('whatever the four colours, text and the maze show', () => {
  const colors = fc.record({ background: color, wall: color, dot: color, accent: color });
  fc.assert(
    fc.property(colors, (typed) => {
      const palette = paletteOf(typed);
      for (const ink of ['text', 'quiet', 'gold', 'alarm', 'good']) {
        for (const behind of ['ground', 'panel', 'raised']) {
          expect(contrast(palette[ink], palette[behind])).toBeGreaterThanOrEqual(4.5);
        }
      }
      for (const shape of ['default-wall', 'default-dot']) {
        expect(contrast(palette[shape], palette.ground)).toBeGreaterThanOrEqual(3);
      }
    }),
  );
});

test("whatever a level's background, text, tinted names and the maze show on it", () => {
  const digits = fc.constantFrom(3, 4, 6, 8);
  const anyHex = digits.chain((count) => fc.stringMatching(new RegExp(`^#[0-9a-fA-F]{${count}}$`)));
  const grey = fc.integer({ min: 96, max: 144 }).map((part) => `#${part.toString(16).repeat(3)}`);
  const background = fc.oneof(anyHex, grey, fc.constantFrom('red', 'White', 'black', 'teal'));
  fc.assert(
    fc.property(background, color, (background, tint) => {
      const tokens = groundTokens(levelPalette({ ...site.colors, background }));
      expect(rgbOf(tokens.ground)).toEqual(rgbOf(background));
      const share = parseInt(tokens['tint-share']) / 100;
      const parts = blend(rgbOf(tokens['plain-ink']), rgbOf(tint), share);
      const name = `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
      const { text, quiet, gold, alarm, good, points, door } = tokens;
      for (const ink of [text, quiet, gold, alarm, good, points, door, name]) {
        for (const behind of ['ground', 'panel', 'raised']) {
          expect(contrast(ink, tokens[behind])).toBeGreaterThanOrEqual(4.5);
        }
      }
      // On a bright ground the eater has an outline in the text's colour.
      const eater = isBright(background) ? text : tokens.eater;
      const maze = ['wall', 'brick', 'hedge', 'dot'].map((name) => tokens[`default-${name}`]);
      for (const shape of [...maze, eater, tokens.flash]) {
        expect(contrast(shape, background)).toBeGreaterThanOrEqual(3);
      }
    }),
  );
});

test.each([
  ['#f008', '#ff0000'],
  ['#12345600', '#123456'],
])('the background %s is painted without its alpha', (background, ground) => {
  expect(levelPalette({ ...site.colors, background }).ground).toBe(ground);
});
