// Lists of where the walls, the dots and so on are, and the mazes that have no grid but those.
import { chunk, groupBy, max, min, range, sortBy, times, uniqBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { assumedWidth, bestWidth, type StatedSize } from '../flat';
import { cellsOf } from '../legend/parts';
import { listRole } from '../legend/role-hints';
import { FEW, type FoundMap, type PlaceList, UNLISTED } from '../raw-map';
import type { Legend } from '../roles';
import { fieldsOf, type Group, isMark, nameOf, type Piece, pointOf, scopesOf } from './groups';

type Place = readonly number[];

/** The fewest cells in the longest list of a maze: the walls of the smallest room. */
const MIN_LONGEST = 12;
const MAX_LISTS = 16;
/** The most cells that one item with a width and a height may cover. */
const MAX_AREA = 256;
const MAX_LISTS_IN_FILE = 2000;
/** The largest share of a list that may be repeats of its own places. */
const REPEAT_SHARE = 0.2;
const PAIR = /^\(?(\d{1,3}) ?[,_:;| -] ?(\d{1,3})\)?$/;

/** One place: `58`, `[1, 3]`, `Point(1.5, 3.5)`, `{ x: 1, y: 3 }`, `'1,3'` or `'1,3': true`. */
function placeOf(item: readonly Piece[]): number[] | undefined {
  const [first, last] = [item[0], item.at(-1)];
  if (!last) return undefined;
  if (first.kind === 'string') return PAIR.exec(first.text)?.slice(1).map(Number);
  if (last.kind !== 'group') {
    const isNumber = item.length === 1 && /^\d{1,5}(\.[05]f?)?$/.test(last.text);
    return isNumber ? [parseInt(last.text, 10)] : undefined;
  }
  const point = pointOf(fieldsOf(last));
  // A pair may have a flag after it.
  const pair = last.items.slice(0, 3).flatMap((piece) => placeOf(piece) ?? []);
  const isPair = pair.length === 2 && last.items.length <= 3 && placeOf(last.items[1] ?? []);
  return point ?? (isPair ? pair : undefined);
}

/** The places of one item, which are several if it has a width and a height. Its type names its list. */
function entryOf(item: readonly Piece[]): { places: Place[]; type?: string } {
  const [place = [], last] = [placeOf(item), item.at(-1)];
  const fields = [...(last?.kind === 'group' ? fieldsOf(last) : [])];
  const field = (name: RegExp): string | undefined => fields.find(([key]) => name.test(key))?.[1];
  const [across, down] = [/^w(idth)?$/, /^h(eight)?$/].map((side) => Number(field(side) ?? 1));
  const isArea = place.length === 2 && across * down <= MAX_AREA;
  const covered = range(isArea ? across * down : 0).map((at) => [
    place[0] + (at % across),
    place[1] + Math.floor(at / across),
  ]);
  return { places: isArea ? covered : [place], type: field(/^(type|kind)$/) };
}

/** Finds every named list of places. A list with many repeats is a grid or a table, and is skipped. */
export function findPlaceLists(groups: readonly Group[]): PlaceList[] {
  const lists: PlaceList[] = [];
  for (const group of groups) {
    const { items, parent, bracket, line, within, index } = group;
    const isGridRow =
      index === 0 &&
      parent?.bracket !== '(' &&
      items[0][0]?.kind === 'word' &&
      items[0].length === 1;
    const isPlaced = !isGridRow && (placeOf(items[0]) ?? placeOf([group]));
    const name = parent && isPlaced && items.length <= MAX_SIDE ** 2 && nameOf(group);
    if (!name || lists.length >= MAX_LISTS_IN_FILE) continue;
    const isOwnName = isMark(within[index - 1], '=') || isMark(within[index - 1], ':');
    const role = isOwnName ? listRole(name) : undefined;
    // Two bare numbers with a name of their own are two cells. If the name is a start's, they are
    // one pair.
    const isTwoCells = isOwnName && placeOf(items[0]) && !/player|ghost/.test(role ?? '');
    const isOnePlace = placeOf([group]) && !isTwoCells;
    const entries = (isOnePlace ? [[group]] : items).map(entryOf);
    // A short list in round brackets is a colour or a call's arguments.
    if (!role && (isOnePlace || (bracket === '(' && items.length <= 3))) continue;
    for (const [type, alike] of Object.entries(groupBy(entries, (one) => one.type ?? name))) {
      const all = alike.flatMap(({ places }) => places);
      const places = uniqBy(all, String);
      if (!all.every(({ length }) => length > 0 && length === all[0].length)) continue;
      const isList = places.length >= all.length * (1 - REPEAT_SHARE) || all.length > alike.length;
      const found = { name: type, line, scopes: scopesOf(group) };
      // Energizers may be pairs with no brackets. If they can't be, the list gets a place off the
      // map, so that the user is asked about it.
      const pairs = all.length >= 6 && all.length % 2 === 0 ? chunk(all.flat(), 2) : [[-1]];
      if (isList || role === 'energizer') lists.push({ ...found, places: isList ? places : pairs });
    }
  }
  return lists;
}

/** The mazes that the long lists make. A level's lists share an object, or a number in their names. */
export function* listedMaps(
  lists: PlaceList[],
  stated: StatedSize,
  givenWidth?: number,
): Generator<FoundMap> {
  const levels = groupBy(
    lists.filter(({ name, places }) => places.length >= MIN_LONGEST || listRole(name)),
    ({ scopes, name, places }) => [
      lists.findIndex((other) => other.scopes[1] === scopes[1]),
      name.replace(/\D/g, ''),
      places[0].length,
    ],
  );
  for (const level of Object.values(levels)) {
    const used = sortBy(level, ({ places }) => -places.length).slice(0, MAX_LISTS);
    const [{ places }] = used;
    if (places.length < MIN_LONGEST) continue;
    if (places[0].length === 2) {
      const isSwapped = isRowFirst(places, stated);
      yield mapOf(used, stated, (place) => (isSwapped ? place.toReversed() : place));
      continue;
    }
    const size = (max(places.flat()) ?? 0) + 1;
    // A maze's longest list holds a fair share of its cells.
    if (size > places.length * (listRole(used[0].name) ? FEW : 3)) continue;
    const isListed = new Uint8Array(size);
    for (const [cell] of places) isListed[cell] = 1;
    const at = (width: number): FoundMap =>
      mapOf(used, stated, ([cell]) => [cell % width, Math.floor(cell / width)], width);
    const best = (widths: number[]): number | undefined =>
      bestWidth(isListed, widths, (width) => cellsOf(at(width)));
    const said = givenWidth ?? best([...stated.widths].filter((width) => width >= MIN_SIDE));
    const width = said ?? best(range(MIN_SIDE, Math.min(MAX_SIDE, size / 2) + 1, 1));
    if (width) yield { ...at(width), problems: said ? [] : [assumedWidth(width)] };
  }
}

/** Makes a blank map with the lists as its parts. If no list has the walls, the unlisted cells are walls. */
function mapOf(
  lists: PlaceList[],
  stated: StatedSize,
  pointAt: (place: Place) => Place,
  knownWidth?: number,
): FoundMap {
  const roles = lists.map(({ name }) => listRole(name));
  const hasWalls = roles.includes('wall');
  const points = lists.flatMap(({ places }) =>
    places.length < MIN_LONGEST ? [] : places.map(pointAt),
  );
  // Walls that aren't listed are taken to be as thick at the far border as at the near one.
  const [across, height] = [stated.widths, stated.heights].map((sizes, side) => {
    const along = points.map((point) => point[side]);
    const [near, far] = [min(along) ?? 0, (max(along) ?? 0) + 1];
    return (
      [far, far + 1, far + 2].find((size) => sizes.has(size)) ?? far + Number(!hasWalls && near > 0)
    );
  });
  const width = knownWidth ?? across;
  const isMap = Math.max(width, height) <= MAX_SIDE && width * height <= points.length * FEW;
  const cells = isMap ? times(height, () => Array<string>(width).fill(UNLISTED)) : [];
  const parts = lists.map(({ name, places }, index) => {
    const listed = places.map(pointAt).map(([x, y]) => (x < width ? y * width + x : -1));
    return { name, kind: 'list', role: roles[index], placements: [listed], isUsed: true };
  });
  const legend: Legend = new Map(
    roles.some(Boolean) ? [[UNLISTED, hasWalls ? 'empty' : 'wall']] : [],
  );
  const [{ name, line, scopes }] = lists;
  return {
    rawMap: { cells, isDrawn: false },
    parts,
    name,
    line,
    scopes,
    legend,
    remarks: [],
    problems: [],
  };
}

/** Pairs are column and row, unless only the other order fits the size that the file states. */
function isRowFirst(points: readonly Place[], { widths, heights }: StatedSize): boolean {
  const fits = (side: number, sizes: ReadonlySet<number>): number => {
    const last = max(points.map((place) => place[side])) ?? 0;
    return Number([last, last + 1, last + 2].some((size) => sizes.has(size)));
  };
  return fits(1, widths) + fits(0, heights) > fits(0, widths) + fits(1, heights);
}
