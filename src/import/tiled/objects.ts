// Finds the cells of Tiled's objects: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/#object
import { compact, findLast, groupBy, mapValues, memoize, range, uniq, uniqBy } from 'lodash-es';
import { isObject } from '../../formats/checks';
import { listRole } from '../legend/role-hints';
import { OFF_MAP, type Part } from '../raw-map';
import { entriesIn, type Entry, numberOf, textOf, TILE_BITS, Unreadable, wordsOf } from './entries';

const MAX_TYPES = 64;
/** The most times that all the objects together may cover the map. */
const MAX_COVER = 64;

/** One part for each type of object. `tiles` has the tilesets' entries, by their numbers in the map. */
export function objectParts(map: Entry, layers: Entry[], tiles: Map<number, Entry>): Part[] {
  const [width, height] = [numberOf(map.width), numberOf(map.height)];
  const tilesets = entriesIn(map.tilesets);
  const tilesetOf = memoize((gid: number): Entry | undefined =>
    gid ? (findLast(tilesets, ({ firstgid }) => numberOf(firstgid) <= gid) ?? {}) : undefined,
  );
  const objects = layers.flatMap((layer) =>
    entriesIn(layer.objects).map((object) => {
      const gid = numberOf(object.gid) & TILE_BITS;
      const words = [...wordsOf(object), ...wordsOf(tiles.get(gid)), textOf(object.template)];
      const ofLayer = !gid || listRole(textOf(layer.name)) ? textOf(layer.name) || 'objects' : '';
      const isHidden = layer.visible === false || object.visible === false;
      const label = `${isHidden ? 'hidden ' : ''}${uniq(compact(words)).join(' ') || ofLayer}`;
      return { object, layer, gid, isHidden, label, tileset: tilesetOf(gid) };
    }),
  );
  // Objects with names such as dot1 and dot2 are one type, unless they show different tiles.
  const labelled = groupBy(objects, 'label');
  const gidsOf = mapValues(labelled, (alike) => uniqBy(alike, 'gid').length);
  const nameOf = ({ label, gid }: (typeof objects)[number]): string => {
    if (!label || gidsOf[label] > 1) return `${label} ${gid}`.trim();
    return labelled[label].length > 1 ? label : label.replace(/(?<=\D)[ _-]?\d+$/, '');
  };
  const types = Object.entries(groupBy(objects, nameOf));
  if (types.length > MAX_TYPES) throw new Unreadable(`It has over ${MAX_TYPES} types of object.`);
  let room = MAX_COVER * width * height;
  return types.map(([name, alike]) => {
    const [{ isHidden, object: first }] = alike;
    const role = listRole(name);
    const isLarge = alike.some(
      ({ object }) => numberOf(object.width) > 2 * numberOf(map.tilewidth),
    );
    const isArea = role ? /wall|door|house|tunnel|empty/.test(role) : isLarge;
    const cellsOf = (asTile?: Entry): number[] =>
      alike.flatMap(({ object, layer, tileset = asTile }) => {
        const [across, down] = cornersOf(map, layer, object, tileset);
        const [xs, ys] = [span(across, isArea, width), span(down, isArea, height)];
        room -= xs.length * ys.length;
        if (room < 0) throw new Unreadable(`Its objects cover it more than ${MAX_COVER} times.`);
        return ys.flatMap((y) => xs.map((x) => y * width + x));
      });
    // A tile object is placed by its bottom, and any other by its top. Only the missing template
    // says which this is, so both are tried.
    const placements = (first.template ? [cellsOf({}), cellsOf()] : [cellsOf()]).map(uniq);
    if (role === 'wall' && alike.some(({ object }) => object.polygon || object.polyline)) {
      return { name, kind: 'set of polygons', role, placements: [[OFF_MAP]], isUsed: false };
    }
    // An area such as the house may take in walls, so only walls and doors are drawn without asking.
    const isUsed = !isHidden && role !== undefined && (!isArea || /wall|door/.test(role));
    const kind = first.template ? 'object from the missing template' : 'object type';
    return { name, kind, role, placements, isUsed };
  });
}

/** The columns and the rows of two opposite corners of an object. One with a tileset shows a tile. */
function cornersOf(map: Entry, layer: Entry, object: Entry, tileset?: Entry): number[][] {
  const alignment =
    textOf(tileset?.objectalignment).replace('unspecified', '') ||
    (tileset ? 'bottomleft' : 'topleft');
  const shift = isObject(tileset?.tileoffset) ? tileset.tileoffset : {};
  const ends = (axis: string, side: string, near: string, far: string): number[] => {
    const size = numberOf(
      object[side] ?? (tileset && (tileset[`tile${side}`] ?? map[`tile${side}`])),
    );
    const anchor = alignment.includes(near) ? 0 : alignment.includes(far) ? 1 : 0.5;
    return [0, 1].map((end) => numberOf(shift[axis]) + size * (end - anchor));
  };
  const [xs, ys] = [ends('x', 'width', 'left', 'right'), ends('y', 'height', 'top', 'bottom')];
  // An object turns clockwise round its own x and y.
  const angle = (numberOf(object.rotation) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const x = numberOf(object.x) + numberOf(layer.offsetx);
  const y = numberOf(object.y) + numberOf(layer.offsety);
  return [
    [0, 1].map((end) => (x + xs[end] * cos - ys[end] * sin) / numberOf(map.tilewidth)),
    [0, 1].map((end) => (y + xs[end] * sin + ys[end] * cos) / numberOf(map.tileheight)),
  ];
}

/** The cells on the map that an object takes along one side: all that it covers, or the one at its middle. */
function span([from, to]: number[], isArea: boolean, limit: number): number[] {
  const middle = Math.floor((from + to) / 2);
  const ends =
    isArea && Math.abs(to - from) > 1 ? [from, to].map(Math.round) : [middle, middle + 1];
  return range(Math.max(0, Math.min(...ends)), Math.min(limit, Math.max(...ends)), 1);
}
