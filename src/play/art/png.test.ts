import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { times } from 'lodash-es';
import { pixelsInStyle } from '../../dev/testing/image-pixels';
import { pngUrl, type Rgba } from './png';

function expectReadBack(rows: number[][], colors: Rgba[]): void {
  const url = pngUrl(rows, colors);
  const hexes = colors.map((color) => `#${Buffer.from(color).toString('hex')}`);
  expect(pixelsInStyle(url)).toEqual([rows.map((row) => row.map((place) => hexes[place]))]);
  // The reader of PNGs checks each chunk's checksum, but not that of the zlib stream.
  const file = Buffer.from(url.split(',')[1], 'base64');
  const stream = file.subarray(file.lastIndexOf('IDAT') + 4, -16);
  expect([...inflateSync(stream)]).toEqual(rows.flatMap((row) => [0, ...row]));
}

test('another reader finds each pixel as it was written', () => {
  const byte = fc.nat(255);
  const colors = fc.array(fc.tuple(byte, byte, byte, byte), { minLength: 1, maxLength: 37 });
  const side = fc.integer({ min: 1, max: 32 });
  fc.assert(
    fc.property(colors, side, side, fc.nat(1000), (all, width, height, step) => {
      const rows = times(height, (y) => times(width, (x) => (x * step + y * y) % all.length));
      expectReadBack(rows, all);
    }),
    { numRuns: 30 },
  );
});

test('the largest image with the most colours is whole', () => {
  expectReadBack(
    times(255, (y) => times(255, (x) => (x + y) % 256)),
    times(256, (place) => [place, 255 - place, 0, place]),
  );
});
