// The colours that every drawing starts with. A draft's palette gets only those that are used.
import { uniqBy } from 'lodash-es';
import type { PixelColors } from '../../../maze/picture';

export interface Ink {
  /** The key that it gets in a palette, if that is free. */
  readonly key: string;
  readonly color: string;
  readonly name?: string;
}

export const INKS: readonly Ink[] = [
  { key: 'y', color: '#ffd84a', name: 'Yellow' },
  { key: 'o', color: '#f58a2e', name: 'Orange' },
  { key: 'r', color: '#e5404e', name: 'Red' },
  { key: 'p', color: '#ff9ec7', name: 'Pink' },
  { key: 'v', color: '#9b5de5', name: 'Violet' },
  { key: 'b', color: '#3f7ff0', name: 'Blue' },
  { key: 'c', color: '#72e0f2', name: 'Cyan' },
  { key: 'g', color: '#6fd457', name: 'Green' },
  { key: 'w', color: '#ffffff', name: 'White' },
  { key: 'k', color: '#17141f', name: 'Black' },
  { key: 'a', color: '#b4bccb', name: 'Ash grey' },
  { key: 's', color: '#636b85', name: 'Slate grey' },
  { key: 't', color: '#f2c79b', name: 'Tan' },
  { key: 'u', color: '#96592f', name: 'Umber' },
  { key: 'm', color: '#86284a', name: 'Maroon' },
  { key: 'f', color: '#23804f', name: 'Forest green' },
];

export const STOCK_PALETTE: PixelColors = Object.fromEntries(
  INKS.map(({ key, color }) => [key, color]),
);

/** The colours on offer: the game's own, then those that were `picked` since, then the usual ones. */
export function inksFor(palette: PixelColors, picked: readonly Ink[]): Ink[] {
  const own = [...Object.entries(palette).map(([key, color]) => ({ key, color })), ...picked];
  const extras = own.filter(({ color }) => !INKS.some((ink) => ink.color === color));
  return [...uniqBy(extras, 'color'), ...INKS];
}

export function colorName(color: string): string {
  return INKS.find((ink) => ink.color === color)?.name ?? color;
}
