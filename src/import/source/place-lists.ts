// Lists of where the walls, the dots and so on are, and the mazes that have no grid but those.
import { groupBy, max, min, range, sortBy, times, uniqBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { assumedWidth, bestWidth, type StatedSize } from '../flat';
import { cellsOf } from '../legend/parts';
import { listRole } from '../legend/role-hints';
import { FEW, type FoundMap, type PlaceList, UNLISTED } from '../raw-map';
import type { Legend } from '../roles';
import { fieldsOf, type Group, nameOf, type Piece, pointOf, scopesOf } from './groups';

type Place = readonly number[];

/** The fewest cells in the longest list of a maze: the walls of the smallest room. */
const MIN_LONGEST = 12;
const MAX_LISTS = 16;
const MAX_LISTS_IN_FILE = 2000;
/** The most of a list that may be places it has given already. */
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
  if (point || last.items.length !== 2) return point;
  const pair = last.items.flatMap((piece) => placeOf(piece) ?? [NaN]);
  return pair.length === 2 && pair.every((side) => side >= 0) ? pair : undefined;
}

/** Every named list of places in which few come twice, as they would in a grid or a table. */
export function findPlaceLists(groups: readonly Group[]): PlaceList[] {
  const lists: PlaceList[] = [];
  for (const group of groups) {
    const { items, parent, bracket, line } = group;
    const size = parent && items.length <= MAX_SIDE * MAX_SIDE && placeOf(items[0])?.length;
    // Two bare numbers are one place. A short list in round brackets is a colour or a call's arguments.
    if (!size || items.length <= (size === 1 ? 2 : 0) + Number(bracket === '(')) continue;
    const all = items.map((item) => placeOf(item) ?? []);
    const places = uniqBy(all, String);
    const isList =
      all.every(({ length }) => length === size) &&
      places.length >= all.length * (1 - REPEAT_SHARE);
    const name = isList && nameOf(group);
    if (name) lists.push({ name, line, places, scopes: scopesOf(group) });
    if (lists.length === MAX_LISTS_IN_FILE) break;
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

/** A blank map with the lists as its parts. Where no list has the walls, they are what is left. */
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
