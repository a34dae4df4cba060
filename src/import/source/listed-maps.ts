// The mazes that have no grid, but only lists of where the walls, the dots and so on are.
import { groupBy, max, min, range, sortBy, times, uniqBy } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { assumedWidth, bestWidth, type StatedSize } from '../flat';
import { cellsOf } from '../legend/parts';
import { listRole } from '../legend/role-hints';
import { isVaried } from '../place-readings';
import { FEW, type FoundMap, OFF_MAP, type PlaceList, UNLISTED } from '../raw-map';
import type { Legend } from '../roles';

type Place = readonly number[];

/** The fewest cells in the longest list of a maze: the walls of the smallest room. */
const MIN_LONGEST = 12;
const MAX_LISTS = 16;

/** The mazes that the long lists make. A level's lists share an object, or a number in their names. */
export function* listedMaps(
  lists: PlaceList[],
  stated: StatedSize,
  givenWidth?: number,
): Generator<FoundMap> {
  const mayBePart = ({ name, places, isUnclear }: PlaceList): boolean =>
    (places.length >= MIN_LONGEST || (!isUnclear && listRole(name) !== undefined)) &&
    places.every(
      (place) => place.length === places[0].length && place.every((side) => side >= 0),
    ) &&
    (places[0].length === 2 || (places[0].length === 1 && isVaried(places)));
  const levels = groupBy(lists.filter(mayBePart), ({ scopes, name, places }) => [
    lists.findIndex((other) => other.scopes[1] === scopes[1]),
    name.replace(/\D/g, ''),
    places[0].length,
  ]);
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
    const listed = uniqBy(places, String)
      .map(pointAt)
      .map(([x, y]) => (x < width ? y * width + x : OFF_MAP));
    return { name, kind: 'list', role: roles[index], placements: [listed], isUsed: true };
  });
  const legend: Legend = new Map(
    roles.some(Boolean) ? [[UNLISTED, hasWalls ? 'empty' : 'wall']] : [],
  );
  const [{ name, line, scopes }] = lists;
  return { cells, parts, name, line, scopes, legend, remarks: [], problems: [] };
}

/** Pairs are column and row, unless only the other order fits the size that the file states. */
function isRowFirst(points: readonly Place[], { widths, heights }: StatedSize): boolean {
  const fits = (side: number, sizes: ReadonlySet<number>): number => {
    const last = max(points.map((place) => place[side])) ?? 0;
    return Number([last, last + 1, last + 2].some((size) => sizes.has(size)));
  };
  return fits(1, widths) + fits(0, heights) > fits(0, widths) + fits(1, heights);
}
