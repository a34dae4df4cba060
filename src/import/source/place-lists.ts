// Mazes that have no grid, only lists of where the walls, the dots and so on are.
import { groupBy, max, maxBy, min, range, sortBy, times } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { problem } from '../../maze/problem';
import { floorScoreOf, likeliestWidths, type StatedSize } from '../flat';
import { FEW } from '../legend/floor';
import { listRole } from '../legend/role-hints';
import { mazeShape } from '../maze-shape';
import type { Cells, FoundMap, PlaceList } from '../raw-map';
import type { CellRole } from '../roles';
import { fieldsOf, type Group, nameOf, type Part, pointOf } from './groups';

export interface SourceList extends PlaceList {
  readonly group: Group;
  readonly role?: CellRole;
}

/** The value of the cells that are in no list. */
const UNLISTED = 'unlisted';
/** The fewest cells in the longest list of a maze: the walls of the smallest room. */
const MIN_LONGEST = 12;
const MAX_LISTS = 16;
const MAX_LISTS_IN_FILE = 2000;
/** The most of a list that may be places it has given already. */
const REPEAT_SHARE = 0.2;
const PAIR = /^\(?(\d{1,3}) ?[,_:;| -] ?(\d{1,3})\)?$/;

/** One place: `58`, `[1, 3]`, `Point(1, 3)`, `{ x: 1, y: 3 }`, `'1,3'` or `'1,3': true`. */
function placeOf(item: readonly Part[]): number[] | undefined {
  const [first, last] = [item[0], item.at(-1)];
  if (!last) return undefined;
  if (first.kind === 'string') return PAIR.exec(first.text)?.slice(1).map(Number);
  if (last.kind !== 'group') {
    return item.length === 1 && /^\d{1,5}$/.test(last.text) ? [Number(last.text)] : undefined;
  }
  const point = pointOf(fieldsOf(last));
  if (point || last.items.length !== 2) return point;
  const pair = last.items.flatMap((part) => placeOf(part) ?? [NaN]);
  return pair.length === 2 && pair.every((side) => side <= MAX_SIDE) ? pair : undefined;
}

/** Every named list of places in which few come twice, as they would in a grid or a table. */
export function findPlaceLists(groups: readonly Group[]): SourceList[] {
  const lists: SourceList[] = [];
  for (const group of groups) {
    const places = placesIn(group);
    const name = places && nameOf(group);
    if (name) {
      lists.push({ name, line: group.line, places, group, role: roleOf(name, places.length) });
    }
    if (lists.length === MAX_LISTS_IN_FILE) break;
  }
  return lists;
}

function placesIn({ items, parent }: Group): number[][] | undefined {
  if (!parent || items.length > MAX_SIDE * MAX_SIDE) return undefined;
  const size = placeOf(items[0])?.length;
  // Two bare numbers are one place, and not a list of two.
  if (!size || (size === 1 && items.length <= 2)) return undefined;
  const places = new Map<number, number[]>();
  for (const [index, item] of items.entries()) {
    const place = placeOf(item);
    if (place?.length !== size) return undefined;
    places.set(keyOf(place), place);
    if (index + 1 - places.size > items.length * REPEAT_SHARE) return undefined;
  }
  return [...places.values()];
}

function keyOf([first, second = 0]: readonly number[]): number {
  return first + second * (MAX_SIDE + 1);
}

/** A list's size corrects its name: four "pellets" are energizers, and twenty "ghosts" a house. */
function roleOf(name: string, size: number): CellRole | undefined {
  const role = listRole(name);
  if (role === 'dot' && size <= FEW && /pellet|pill|food/i.test(name)) return 'energizer';
  if (role === 'energizer' && size > 3 * FEW) return undefined;
  if (role === 'player' && size > 1) return undefined;
  return role === 'ghost' && size > 4 ? 'house' : role;
}

/** The mazes that the lists make. A level's lists share an object, or a number in their names. */
export function* listedMaps(
  lists: readonly SourceList[],
  stated: StatedSize,
  givenWidth?: number,
): Generator<FoundMap> {
  const holders = new Map<Group | undefined, number>();
  const levels = groupBy(lists, ({ group, name }) => {
    let holder = group.parent;
    while (holder?.bracket === '(') holder = holder.parent;
    if (!holders.has(holder)) holders.set(holder, holders.size);
    return `${holders.get(holder)} ${name.replace(/\D/g, '')}`;
  });
  for (const level of Object.values(levels)) {
    const used = listsOfMaze(level);
    if (used.length === 0) continue;
    const [{ name, line, places, role }] = used;
    const legend = new Map(used.flatMap((list) => (list.role ? [[list.name, list.role]] : [])));
    // Empty floor gets the dots later, if no list has them.
    if (role) legend.set(UNLISTED, [...legend.values()].includes('wall') ? 'empty' : 'wall');
    const found = { name, line, legend, remarks: [], problems: [] };
    const hasMargin = legend.get(UNLISTED) !== 'empty';
    if (places[0].length === 2) {
      yield { ...found, rawMap: { cells: drawPairs(used, stated, hasMargin), isDrawn: false } };
      continue;
    }
    const { cells, isAssumed } = drawIndices(used, stated, hasMargin, givenWidth);
    const message = `The lists don't say how wide the maze is. It is read as ${cells[0]?.length} wide, which makes a maze.`;
    const problems = isAssumed ? [problem('note', 'assumed-width', message)] : [];
    yield { ...found, rawMap: { cells, isDrawn: false }, problems };
  }
}

/** The main list and those that fit with it. One with no telling name must not cut across another. */
function listsOfMaze(lists: readonly SourceList[]): SourceList[] {
  const sorted = sortBy(lists, ({ places }) => -places.length);
  const long = sorted.filter(({ places }) => places.length >= MIN_LONGEST);
  const main = long.find(({ role }) => role === 'wall') ?? long.find(({ role }) => role) ?? long[0];
  if (!main) return [];
  const others = sortBy(sorted, ({ role }) => !role).filter(
    (list) => list !== main && list.places[0].length === main.places[0].length,
  );
  const owners = new Map(main.places.map((place) => [keyOf(place), main]));
  const used = [main];
  for (const list of others.slice(0, MAX_LISTS)) {
    const under = new Set(list.places.map((place) => owners.get(keyOf(place))));
    const isOnWall = [...under].some((other) => other?.role === 'wall');
    const fits = list.role
      ? !isOnWall || list.role !== 'energizer'
      : under.size === 1 && (!main.role || (under.has(undefined) && main.role === 'wall'));
    if (!fits) continue;
    used.push(list);
    for (const place of list.places) owners.set(keyOf(place), list);
  }
  return used;
}

function drawIndices(
  lists: readonly SourceList[],
  stated: StatedSize,
  hasMargin: boolean,
  givenWidth?: number,
): { cells: Cells; isAssumed: boolean } {
  const at = (width: number): Cells =>
    draw(lists, stated, hasMargin, ([cell]) => [cell % width, Math.floor(cell / width)], width);
  if (givenWidth) return { cells: at(givenWidth), isAssumed: false };
  const listed = lists[0].places.flat();
  const size = (max(listed) ?? 0) + 1;
  // A maze's main list holds a fair share of its cells.
  if (size > listed.length * FEW) return { cells: [], isAssumed: false };
  const isListed = new Uint8Array(size);
  for (const cell of listed) isListed[cell] = 1;
  const widths = range(MIN_SIDE, Math.min(MAX_SIDE, size / 2) + 1, 1).filter(
    (width) => size <= width * MAX_SIDE,
  );
  const bestOf = (some: readonly number[]): Cells | undefined => {
    const mazes = likeliestWidths(isListed, some).map(at).filter(mazeShape);
    return mazes.length > 1 ? maxBy(mazes, floorScoreOf) : mazes[0];
  };
  const said = bestOf(widths.filter((width) => stated.widths.has(width)));
  return { cells: said ?? bestOf(widths) ?? [], isAssumed: !said };
}

/** Pairs are column and row, unless only the other order fits the size that the file states. */
function drawPairs(lists: readonly SourceList[], stated: StatedSize, hasMargin: boolean): Cells {
  const reach = (side: number): number => max(lists[0].places.map((place) => place[side])) ?? 0;
  const fits = (last: number, sizes: ReadonlySet<number>): boolean =>
    [last, last + 1, last + 2].some((size) => sizes.has(size));
  const fit = (x: number, y: number): number =>
    Number(fits(reach(x), stated.widths)) + Number(fits(reach(y), stated.heights));
  const isSwapped = fit(1, 0) > fit(0, 1);
  return draw(lists, stated, hasMargin, (place) => (isSwapped ? place.toReversed() : place));
}

/** Gives each cell the name of the shortest list that holds it. */
function draw(
  lists: readonly SourceList[],
  stated: StatedSize,
  hasMargin: boolean,
  pointAt: (place: readonly number[]) => readonly number[],
  knownWidth?: number,
): Cells {
  const points = lists
    .filter(({ role }, index) => index === 0 || role)
    .flatMap(({ places }) => places.map(pointAt));
  /** Where the walls aren't listed, the far border is taken to be as thick as the near one. */
  const extent = (side: number, sizes: ReadonlySet<number>): number => {
    const along = points.map((point) => point[side]);
    const [near, far] = [min(along) ?? 0, (max(along) ?? 0) + 1];
    const said = [far, far + 1, far + 2].find((size) => sizes.has(size));
    return Math.min(MAX_SIDE + 1, said ?? far + (hasMargin ? Math.min(near, 1) : 0));
  };
  const width = knownWidth ?? extent(0, stated.widths);
  const height = extent(1, stated.heights);
  if (width * height > points.length * FEW) return [];
  const cells = times(height, () => Array<string>(width).fill(UNLISTED));
  for (const { name, places } of sortBy(lists, (list) => -list.places.length)) {
    for (const [x, y] of places.map(pointAt)) if (x < width && y < height) cells[y][x] = name;
  }
  return cells;
}
