// Maps from the Tiled editor: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// fflate's entry for Node declares `createRequire`, which clashes with the command bundle's own.
import { gunzipSync, unzlibSync } from 'fflate/browser';
import { chunk, minBy, uniq } from 'lodash-es';
import { isObject } from '../../formats/checks';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { type Problem, problem } from '../../maze/problem';
import { wrongSize } from '../../maze/rows';
import { describedRole } from '../legend/role-hints';
import { mazeShape } from '../maze-shape';
import type { FoundMap, Part } from '../raw-map';
import { entriesIn, type Entry, numberOf, textOf, TILE_BITS, Unreadable, wordsOf } from './entries';
import { objectParts } from './objects';

const BYTES_PER_TILE = 4;
/** More than the headers that zlib or gzip add to data that won't shrink. */
const PACKING_BYTES = 1024;
const MAX_GROUP_DEPTH = 8;
const MAX_LAYERS = 64;
const USE_CSV = 'In Map Properties, set Tile Layer Format to CSV.';

export function isTiledMap(value: unknown): value is Entry {
  const isLayer = (layer: Entry): boolean =>
    ['data', 'chunks', 'objects', 'layers'].some((key) => key in layer);
  return isObject(value) && entriesIn(value.layers).some(isLayer);
}

/** Gives each layer and each type of object as a part of a blank map. Tile types are the legend. */
export function readTiledMap(map: Entry): FoundMap {
  const refuse = (problems: Problem[]): FoundMap => ({ cells: [], line: 1, remarks: [], problems });
  try {
    const all = layersIn(map, 0);
    const tiled = all.filter((layer) => 'data' in layer);
    const [sized = {}] = tiled;
    const width = numberOf(sized.width ?? map.width, NaN);
    const height = numberOf(
      sized.height ?? map.height ?? tilesOf(sized, MAX_SIDE ** 2).length / width,
    );
    if (!Number.isInteger(width) || !Number.isInteger(height)) {
      throw new Unreadable('Its width and height are missing, or its tiles do not fill them.');
    }
    // An isometric map has rows and columns too, but measures its objects in another way.
    const isSquare =
      map.orientation === 'isometric'
        ? all.every(({ objects }) => entriesIn(objects).length === 0)
        : !/hexagonal|staggered/.test(textOf(map.orientation));
    if (!isSquare) throw new Unreadable('In Map Properties, set Orientation to Orthogonal.');
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      return refuse(wrongSize(width, height).problems);
    }
    // The layer of tiles that is moved least sets where the map starts.
    const origin = minBy(tiled, (one) => Math.hypot(numberOf(one.offsetx), numberOf(one.offsety)));
    const layers = all.map((layer) => shifted(layer, origin ?? {}, -1));
    return foundIn({ ...map, width, height }, layers, width, height);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return refuse([
      problem('error', 'bad-tiled-map', `The Tiled map can't be read. ${error.message}`),
    ]);
  }
}

function foundIn(map: Entry, layers: Entry[], width: number, height: number): FoundMap {
  const tilesets = entriesIn(map.tilesets);
  const tiles = new Map(
    tilesets.flatMap(({ firstgid, tiles }) =>
      entriesIn(tiles).map((tile) => [numberOf(firstgid) + numberOf(tile.id), tile] as const),
    ),
  );
  const types = [...tiles].flatMap(([gid, tile]) => {
    const role = wordsOf(tile).map(describedRole).find(Boolean);
    return role ? [[String(gid), role] as const] : [];
  });
  const tileLayers = layers.filter((layer) => 'data' in layer);
  const parts = tileLayers.map((layer, index): Part => {
    const values = tilesOf(layer, width * height).map(String);
    if (values.length !== width * height) {
      throw new Unreadable(`${labelOf(layer)} doesn't hold ${width} × ${height} tiles.`);
    }
    const [dx, dy] = [
      Math.round(numberOf(layer.offsetx) / numberOf(map.tilewidth, 1)),
      Math.round(numberOf(layer.offsety) / numberOf(map.tileheight, 1)),
    ];
    const filled = values.flatMap((value, cell) => {
      const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
      return value !== '0' && x >= 0 && x < width && y >= 0 && y < height
        ? { value, cell: y * width + x }
        : [];
    });
    const isAlone = tileLayers.length === 1;
    const isFull = filled.length === values.length;
    const isBackdrop = isFull && !isAlone && !mazeShape(chunk(values, width));
    const role = isAlone || isFull ? undefined : describedRole(textOf(layer.name));
    const own = filled.map(({ value }) => value);
    const isNamed =
      textOf(layer.name) && tileLayers.findIndex(({ name }) => name === layer.name) === index;
    return {
      name: isNamed ? textOf(layer.name) : `layer ${index + 1}`,
      kind: layer.visible ? 'layer' : 'hidden layer',
      role,
      placements: [filled.map(({ cell }) => cell)],
      // Two layers with different roles may use the same tile, so a layer of one untyped tile goes
      // by its name.
      tiles: role && uniq(own).length === 1 && !tiles.has(Number(own[0])) ? undefined : own,
      isUsed: isAlone || (layer.visible === true && !isBackdrop),
    };
  });
  const templates = layers
    .flatMap(({ objects }) => entriesIn(objects))
    .map(({ template }) => template);
  const missing = uniq([...tilesets.map(({ source }) => source), ...templates].map(textOf)).filter(
    Boolean,
  );
  const note = `These are files of their own, so the types in them are not known here: ${missing.slice(0, 8).join(', ')}. In Tiled, Embed Tileset and Detach put them in the map.`;
  return {
    cells: chunk(Array<string>(width * height).fill('0'), width),
    parts: [...parts, ...objectParts(map, layers, tiles)].filter(
      (part) => part.placements[0].length,
    ),
    legend: new Map(types),
    line: 1,
    remarks: [],
    problems: missing.length > 0 ? [problem('note', 'missing-file', note)] : [],
  };
}

function labelOf({ name }: Entry): string {
  return textOf(name) ? `The layer "${textOf(name)}"` : 'A layer';
}

function shifted(layer: Entry, by: Entry, sign: number): Entry {
  const offset = (key: string): number => numberOf(layer[key]) + sign * numberOf(by[key]);
  return { ...layer, offsetx: offset('offsetx'), offsety: offset('offsety') };
}

/** The layers, which take on the offsets of their groups, and are hidden if a group is. */
function layersIn(group: Entry, depth: number): Entry[] {
  if (depth > MAX_GROUP_DEPTH) {
    throw new Unreadable(`Its groups are more than ${MAX_GROUP_DEPTH} deep.`);
  }
  const layers = entriesIn(group.layers)
    .flatMap((layer) => ('layers' in layer ? layersIn(layer, depth + 1) : [layer]))
    .map((layer) => ({
      ...shifted(layer, group, 1),
      visible: layer.visible !== false && group.visible !== false,
    }));
  if (layers.some((layer) => 'chunks' in layer)) {
    throw new Unreadable('In Map Properties, turn Infinite off.');
  }
  if (layers.length > MAX_LAYERS) throw new Unreadable(`It has more than ${MAX_LAYERS} layers.`);
  return layers;
}

function tilesOf(layer: Entry, most: number): number[] {
  const { data, compression } = layer;
  if (Array.isArray(data) && data.every(Number.isInteger)) {
    return data.map((tile) => tile & TILE_BITS);
  }
  if (compression && compression !== 'zlib' && compression !== 'gzip') {
    throw new Unreadable(
      `${labelOf(layer)} is compressed with ${textOf(compression)}, and only zlib and gzip are read. ${USE_CSV}`,
    );
  }
  try {
    const bytes = Uint8Array.from(atob(typeof data === 'string' ? data : ''), (byte) =>
      byte.charCodeAt(0),
    );
    if (bytes.length > most * BYTES_PER_TILE + PACKING_BYTES) return [];
    // The size of the buffer limits what is inflated. It has room for one more tile, which reveals
    // a layer that is too long.
    const out = new Uint8Array((most + 1) * BYTES_PER_TILE);
    const unpack = compression === 'gzip' ? gunzipSync : unzlibSync;
    const plain = compression ? unpack(bytes, { out }) : bytes;
    return Array.from(new Uint32Array(plain.slice().buffer), (tile) => tile & TILE_BITS);
  } catch {
    throw new Unreadable(`${labelOf(layer)} has damaged tile data.`);
  }
}
