import { chunk } from 'lodash-es';
import { problem } from '../maze/problem';
import { isObject } from '../formats/checks';
import type { FoundMap } from './raw-map';

type Layer = Record<string, unknown>;

/** The top four bits of a tile's number say how it is flipped. */
const TILE_BITS = 0x0fffffff;
const MAX_GROUP_DEPTH = 8;
const UNREADABLE =
  "The Tiled map's tiles can't be read. In Map Properties, turn Infinite off and set Tile Layer Format to CSV.";

export function isTiledMap(value: unknown): value is { layers: unknown[]; width?: unknown } {
  return isObject(value) && Array.isArray(value.layers);
}

/** Lays the tile layers over one another. Where there are several, their names are a legend. */
export function findTiledMap(map: { layers: unknown[]; width?: unknown }): FoundMap {
  const layers = tileLayers(map.layers, 0);
  const stack = layers.map(tilesOf);
  const width = layers[0]?.width ?? map.width;
  const size = stack[0]?.length ?? 0;
  if (size === 0 || typeof width !== 'number' || stack.some((tiles) => tiles.length !== size)) {
    return { remarks: [], problems: [problem('error', 'bad-tiled-map', UNREADABLE)] };
  }
  const seen = stack[0].map((_, cell) => stack.findLast((tiles) => tiles[cell] !== 0)?.[cell] ?? 0);
  const names = stack.flatMap((tiles, index) => {
    const used = [...new Set(tiles)].filter((tile) => tile !== 0);
    const { name } = layers[index];
    // A layer of dots may hold the energizers too, so only a layer of one tile names it.
    return stack.length > 1 && used.length === 1 && typeof name === 'string'
      ? [`${used[0]} = ${name}`]
      : [];
  });
  const rawMap = { cells: chunk(seen.map(String), width), isDrawn: false };
  return { rawMap, remarks: names, problems: [] };
}

function tileLayers(layers: unknown[], depth: number): Layer[] {
  return layers.filter(isObject).flatMap((layer) => {
    if (!Array.isArray(layer.layers)) return 'data' in layer || 'chunks' in layer ? [layer] : [];
    return depth < MAX_GROUP_DEPTH ? tileLayers(layer.layers, depth + 1) : [];
  });
}

function tilesOf({ data, compression }: Layer): number[] {
  if (Array.isArray(data)) {
    return data.every((tile) => typeof tile === 'number')
      ? data.map((tile) => tile & TILE_BITS)
      : [];
  }
  if (typeof data !== 'string' || compression) return [];
  try {
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    return Array.from(new Uint32Array(bytes.buffer), (tile) => tile & TILE_BITS);
  } catch {
    return [];
  }
}
