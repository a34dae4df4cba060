import fc from 'fast-check';
import { site } from '../dev/testing/samples/site';
import { contrast, paletteOf } from './palette';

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
