// Maps from the Tiled editor: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// fflate's entry for Node declares `createRequire`, which clashes with the command bundle's own.
import { gunzipSync, unzlibSync } from 'fflate/browser';
import { chunk, memoize } from 'lodash-es';
import { isObject } from '../../formats/checks';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { wrongSize } from '../../maze/rows';
import { describedRole, listRole } from '../legend/role-hints';
import type { FoundMap } from '../raw-map';
import type { CellRole } from '../roles';

/** A map, a layer, a tileset, a tile or an object. */
type Entry = Record<string, unknown>;

/** The top four bits of a tile's number say how it is flipped. */
const TILE_BITS = 0x0fffffff;
const BYTES_PER_TILE = 4;
/** More than the headers that zlib or gzip add to data that won't shrink. */
const PACKING_BYTES = 1024;
const MAX_GROUP_DEPTH = 8;
const MAX_LAYERS = 64;
/** A layer with this many objects is laid on the map even if nothing says what they are. */
const MANY_OBJECTS = 20;
/** Objects with these roles mark an area, which may take in walls, so they aren't drawn. */
const AREAS: readonly (CellRole | undefined)[] = ['house', 'tunnel', 'empty'];
const USE_CSV = 'In Map Properties, set Tile Layer Format to CSV.';

class Unreadable extends Error {}

export function isTiledMap(value: unknown): value is Entry {
  const isLayer = (layer: Entry): boolean =>
    ['data', 'chunks', 'objects', 'layers'].some((key) => key in layer);
  return isObject(value) && entriesIn(value.layers).some(isLayer);
}

/** Lays the visible layers over one another. Tile types and the names of things are the legend. */
export function readTiledMap(map: Entry): FoundMap {
  const refuse = (problems: Problem[]): FoundMap => ({ line: 1, remarks: [], problems });
  try {
    const layers = visibleLayers(map, 0);
    const sized = layers.find((layer) => 'data' in layer);
    const width = numberOf(sized?.width ?? map.width);
    const rows = Array.isArray(sized?.data) ? sized.data.length / width : undefined;
    const height = numberOf(
      sized?.height ?? map.height ?? rows ?? tilesOf(sized ?? {}, MAX_SIDE ** 2).length / width,
    );
    if (!Number.isInteger(width) || !Number.isInteger(height)) {
      throw new Unreadable('Its width and height are missing, or its tiles do not fill them.');
    }
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      return refuse(wrongSize(width, height).problems);
    }
    return flattened(map, layers, width, height);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return refuse([
      problem('error', 'bad-tiled-map', `The Tiled map can't be read. ${error.message}`),
    ]);
  }
}

function flattened(map: Entry, layers: readonly Entry[], width: number, height: number): FoundMap {
  const values = Array<string>(width * height).fill('0');
  const types = tileTypes(map);
  const legend = new Map([...types].map(([tile, role]) => [String(tile), role]));
  for (const layer of layers.filter((entry) => 'data' in entry)) {
    const tiles = tilesOf(layer, values.length);
    if (tiles.length !== values.length) {
      throw new Unreadable(`${labelOf(layer)} doesn't hold ${width} × ${height} tiles.`);
    }
    for (const [cell, tile] of tiles.entries()) if (tile !== 0) values[cell] = String(tile);
    // A layer of dots may hold the energizers too, so only a layer of one tile names it.
    const [only, other] = [...new Set(tiles)].filter((tile) => tile !== 0);
    const role = layers.length > 1 && only && !other && describedRole(textOf(layer.name));
    if (role && !types.has(only)) legend.set(String(only), role);
  }

  const [tileWidth, tileHeight] = [numberOf(map.tilewidth), numberOf(map.tileheight)];
  let covered = 0;
  const roleOfWord = memoize(describedRole);
  for (const layer of layers) {
    const objects = entriesIn(layer.objects).filter(({ visible }) => visible !== false);
    const layerRole = listRole(textOf(layer.name));
    for (const object of objects) {
      const tile = numberOf(object.gid) & TILE_BITS;
      const words = wordsOf(object);
      const role = words.map((word) => roleOfWord(word)).find(Boolean) ?? types.get(tile);
      const value = role ?? words[0] ?? (tile ? String(tile) : textOf(layer.name));
      // In a layer called "dots", the kinds of object are told apart by where they lie.
      const isTold = layerRole && (layerRole !== 'dot' || (!tile && words.length === 0));
      const meaning = role ?? (isTold ? layerRole : undefined);
      if (AREAS.includes(meaning) || !(meaning || layerRole || objects.length >= MANY_OBJECTS)) {
        continue;
      }
      if (meaning) legend.set(meaning, meaning);

      const [across, down] = [
        numberOf(object.width ?? 0) / tileWidth,
        numberOf(object.height ?? 0) / tileHeight,
      ];
      // An object that shows a tile is placed by its bottom edge, and any other by its top.
      const [left, top] = [
        numberOf(object.x) / tileWidth,
        numberOf(object.y) / tileHeight - (tile ? down : 0),
      ];
      const fills = meaning === 'wall' || meaning === 'door';
      const [x0, x1] = span(left, across, fills, width);
      const [y0, y1] = span(top, down, fills, height);
      covered += (x1 - x0) * (y1 - y0);
      if (covered > MAX_LAYERS * values.length) {
        throw new Unreadable(`Its objects cover it more than ${MAX_LAYERS} times.`);
      }
      for (let y = y0; y < y1; y++) values.fill(meaning ?? value, y * width + x0, y * width + x1);
    }
  }
  const rawMap = { cells: chunk(values, width), isDrawn: false };
  return { rawMap, legend, line: 1, remarks: [], problems: [] };
}

/** The cells that an object takes along one side: all that it covers, or the one at its middle. */
function span(start: number, length: number, fills: boolean, limit: number): number[] {
  const middle = Math.floor(start + length / 2);
  const ends = fills && length > 1 ? [start, start + length].map(Math.round) : [middle, middle + 1];
  return ends.map((end) => Math.max(0, Math.min(limit, end || 0)));
}

/** XML gives numbers as text, and JSON may hold anything. */
function numberOf(value: unknown): number {
  return typeof value === 'object' ? NaN : Number(value);
}

function textOf(value: unknown): string {
  return typeof value === 'object' ? '' : String(value ?? '');
}

function entriesIn(list: unknown): Entry[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function labelOf({ name }: Entry): string {
  return typeof name === 'string' ? `The layer "${name.slice(0, 40)}"` : 'A layer';
}

function visibleLayers(group: Entry, depth: number): Entry[] {
  if (depth > MAX_GROUP_DEPTH) {
    throw new Unreadable(`Its groups are more than ${MAX_GROUP_DEPTH} deep.`);
  }
  const layers = entriesIn(group.layers)
    .filter(({ visible }) => visible !== false)
    .flatMap((layer) => ('layers' in layer ? visibleLayers(layer, depth + 1) : [layer]));
  if (layers.some((layer) => 'chunks' in layer)) {
    throw new Unreadable('In Map Properties, turn Infinite off.');
  }
  if (layers.length > MAX_LAYERS) throw new Unreadable(`It has more than ${MAX_LAYERS} layers.`);
  return layers;
}

/** What a tile or an object is called: its type, its name, and its properties that are set. */
function wordsOf(entry: Entry): string[] {
  const properties = entriesIn(entry.properties).map(({ name, value }) =>
    textOf(value) === 'true' ? name : /^(type|kind|role)$/i.test(textOf(name)) && value,
  );
  return [entry.type, entry.class, entry.name, ...properties].filter(
    (word): word is string => typeof word === 'string' && word !== '',
  );
}

function tileTypes(map: Entry): Map<number, CellRole> {
  const types = new Map<number, CellRole>();
  for (const { firstgid, tiles } of entriesIn(map.tilesets)) {
    for (const tile of entriesIn(tiles)) {
      const role = wordsOf(tile).map(describedRole).find(Boolean);
      if (role) types.set(numberOf(firstgid) + numberOf(tile.id), role);
    }
  }
  return types;
}

function tilesOf(layer: Entry, most: number): number[] {
  const { data, compression } = layer;
  if (Array.isArray(data) && data.every(Number.isInteger)) {
    return data.map((tile) => tile & TILE_BITS);
  }
  if (compression && compression !== 'zlib' && compression !== 'gzip') {
    throw new Unreadable(
      `${labelOf(layer)} is compressed with ${textOf(compression).slice(0, 20)}, and only zlib and gzip are read. ${USE_CSV}`,
    );
  }
  try {
    const bytes = Uint8Array.from(atob(textOf(data)), (byte) => byte.charCodeAt(0));
    if (bytes.length > most * BYTES_PER_TILE + PACKING_BYTES) return [];
    // The buffer bounds what is inflated. Its spare tile shows up a layer that is too long.
    const out = new Uint8Array((most + 1) * BYTES_PER_TILE);
    const unpack = compression === 'gzip' ? gunzipSync : unzlibSync;
    const plain = compression ? unpack(bytes, { out }) : bytes;
    return Array.from(new Uint32Array(plain.slice().buffer), (tile) => tile & TILE_BITS);
  } catch {
    throw new Unreadable(`${labelOf(layer)} has damaged tile data.`);
  }
}
