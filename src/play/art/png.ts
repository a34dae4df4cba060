// Writes a small PNG with a palette, as https://www.w3.org/TR/png/ describes it. Its pixels are not
// compressed, since there are few of them and the file never leaves the page.
import { strFromU8, zlibSync } from 'fflate/browser';
import { flatMap, range } from 'lodash-es';

/** Red, green, blue and opacity, each from 0 to 255. */
export type Rgba = readonly number[];

const SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** Each pixel is eight bits that index the palette, and there is no interlacing. */
const INDEXED = [8, 3, 0, 0, 0];
const NO_FILTER = 0;

const CRC_TABLE = range(256).map((byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A data URL. Each pixel is an index into `colors`, which holds at most 256. */
export function pngUrl(rows: readonly (readonly number[])[], colors: readonly Rgba[]): string {
  const header = bigEndian(rows[0].length) + bigEndian(rows.length) + bytes(INDEXED);
  const pixels = new Uint8Array(flatMap(rows, (row) => [NO_FILTER, ...row]));
  const chunks = [
    chunk('IHDR', header),
    chunk('PLTE', colors.map((color) => bytes(color.slice(0, 3))).join('')),
    chunk('tRNS', bytes(colors.map((color) => color[3]))),
    chunk('IDAT', strFromU8(zlibSync(pixels, { level: 0 }), /* latin1 */ true)),
    chunk('IEND', ''),
  ];
  return `data:image/png;base64,${btoa(bytes(SIGNATURE) + chunks.join(''))}`;
}

function chunk(type: string, data: string): string {
  return bigEndian(data.length) + type + data + bigEndian(crc32(type + data));
}

function crc32(data: string): number {
  let crc = ~0;
  for (let at = 0; at < data.length; at++) {
    crc = CRC_TABLE[(crc ^ data.charCodeAt(at)) & 0xff] ^ (crc >>> 8);
  }
  return ~crc;
}

function bigEndian(value: number): string {
  return bytes([24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff));
}

/** Bytes are kept as a string with one character for each, which is what `btoa` takes. */
function bytes(values: readonly number[]): string {
  return String.fromCharCode(...values);
}
