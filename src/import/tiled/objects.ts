// Finds the cells of Tiled's objects: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/#object
import { findLast, groupBy, range, uniq } from 'lodash-es';
import { isObject } from '../../formats/checks';
import { describedRole, listRole } from '../legend/role-hints';
import type { Part } from '../raw-map';
import { entriesIn, type Entry, numberOf, textOf, TILE_BITS, Unreadable, wordsOf } from './entries';

const MAX_TYPES = 64;
/** The most times that all the objects together may cover the map. */
const MAX_COVER = 64;

/** One part for each type of object. `tiles` has the tilesets' entries, by their numbers in the map. */
export function objectParts(map: Entry, layers: Entry[], tiles: Map<number, Entry>): Part[] {
  const [width, height] = [numberOf(map.width), numberOf(map.height)];
  const objects = layers.flatMap((layer) =>
    entriesIn(layer.objects).map((object) => {
      const gid = numberOf(object.gid) & TILE_BITS;
      const words = [...wordsOf(object), ...wordsOf(tiles.get(gid)), textOf(object.template)];
      const word = words.find(describedRole) || words[0] || (gid ? '' : textOf(layer.name));
      // Objects are often numbered, as "dot1" and "dot2" are.
      const name = word.replace(/(?<=\D)[ _-]?\d+$/, '') || String(gid || 'objects');
      const isHidden = layer.visible === false || object.visible === false;
      const tileset = findLast(entriesIn(map.tilesets), (set) => numberOf(set.firstgid) <= gid);
      return {
        object,
        layer,
        isHidden,
        name: isHidden ? `hidden ${name}` : name,
        tileset: gid ? (tileset ?? {}) : undefined,
      };
    }),
  );
  const types = Object.entries(groupBy(objects, 'name'));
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
    // Only its template says whether an object is a tile, which stands on its place and doesn't hang from it.
    const placements = (first.template ? [cellsOf({}), cellsOf()] : [cellsOf()]).map(uniq);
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
