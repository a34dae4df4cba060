// Reads the fields of a Tiled map, which XML gives as text and JSON may fill with anything.
import { isObject } from '../../formats/checks';

/** A map, a layer, a tileset, a tile or an object. */
export type Entry = Record<string, unknown>;

/** The top four bits of a tile's number say how it is flipped. */
export const TILE_BITS = 0x0fffffff;

export class Unreadable extends Error {}

export function numberOf(value: unknown, absent = 0): number {
  return typeof value === 'object' ? NaN : Number(value ?? absent);
}

/** A name that can stand in a legend. */
export function textOf(value: unknown): string {
  return typeof value === 'string' ? value.slice(-40).replace(/[,=]/g, ' ').trim() : '';
}

export function entriesIn(list: unknown): Entry[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** What a tile or an object is called: its type, its name, and its properties that are set. */
export function wordsOf(entry: Entry = {}): string[] {
  const properties = entriesIn(entry.properties).map(({ name, value }) =>
    value === true || value === 'true' ? name : /^(type|kind|role)$/i.test(textOf(name)) && value,
  );
  return [entry.type, entry.class, entry.name, ...properties].map(textOf).filter(Boolean);
}
