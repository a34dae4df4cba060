// The lists and grids that a file has beside its mazes, such as those of the energizers.
import { chunk, findLast, groupBy, inRange, range, sortBy, uniq } from 'lodash-es';
import { listRole } from './legend/role-hints';
import { FEW, type FoundMap, type Part, type PlaceList, sizeOf } from './raw-map';

const MAX_LINES = 5000;
const MAX_LISTS_OF_A_MAZE = 24;
const TILE_SIZES = [8, 10, 12, 16, 20, 24, 25, 30, 32, 40, 50, 64];
const HEADING = /^[^\p{L}\d]{0,4}(\p{L}[\p{L} _-]{2,40})(.*)$/u;
const ONLY_NUMBERS = /^[\d\s.,;:()[\]{}xy=*-]*$/;

/** Finds each heading in plain text that has pairs of numbers after it. */
export function listsInText(lines: readonly string[]): PlaceList[] {
  return lines.slice(0, MAX_LINES).flatMap((line, index) => {
    const [, name = '', rest = ''] = HEADING.exec(line.trim()) ?? [];
    if (ONLY_NUMBERS.test(name) || !ONLY_NUMBERS.test(rest)) return [];
    let end = index + 1;
    while (end < MAX_LINES && lines[end]?.trim() && ONLY_NUMBERS.test(lines[end])) end++;
    const numbers =
      [rest, ...lines.slice(index + 1, end)].join(' ').match(/((?<!\d)-)?\d+(\.\d+)?/g) ?? [];
    const places = chunk(numbers.map(Number), 2);
    const isList =
      !/=.*[[{]/.test(rest) &&
      places.at(-1)?.length === 2 &&
      numbers.every((number) => /^\d{1,3}(\.|$)/.test(number)) &&
      uniq(places.map(String)).length === places.length;
    return isList ? [{ name: name.trim(), line: index + 1, places, scopes: [] }] : [];
  });
}

/**
 * Gives each maze its lists. A list in the same object as a maze belongs to that maze. Lists that
 * share a name go to the mazes in turn, if there is one for each. Any other list belongs to the
 * maze before it, but a lone list before or after all the mazes is shared by them.
 */
export function withLists(mazes: readonly FoundMap[], lists: readonly PlaceList[]): FoundMap[] {
  const owned = new Map(mazes.map((maze) => [maze, [] as PlaceList[]]));
  const loose = lists.filter(
    ({ scopes }) => !mazes.some((maze) => scopes.includes(maze.scopes?.[0] ?? maze)),
  );
  for (const alike of Object.values(groupBy(loose, ({ name }) => name.replace(/\d/g, '')))) {
    for (const [index, list] of alike.entries()) {
      const nearest = list.scopes
        .map((scope) => mazes.filter(({ scopes }) => scopes?.includes(scope)))
        .find(({ length }) => length > 0);
      let owners = nearest ?? mazes;
      const before = findLast(owners, ({ line }) => line <= list.line);
      if (owners.length === alike.length) owners = [owners[index]];
      else if (before && (alike.length > 1 || before !== owners.at(-1))) owners = [before];
      for (const maze of owners) owned.get(maze)?.push(list);
    }
  }
  return mazes.map((maze) => ({ ...maze, lists: owned.get(maze) }));
}

/**
 * Turns a grid that is named for dots or energizers into a layer of the maze before it, if they are
 * the same size.
 */
export function withFoodGrids(maps: readonly FoundMap[]): FoundMap[] {
  return maps.reduce<FoundMap[]>((mazes, map) => {
    const [{ name = '', rawMap }, maze] = [map, mazes.at(-1)];
    const values = rawMap?.cells.flat() ?? [];
    const role = listRole(name);
    const isLayer =
      /dot|energizer/.test(role ?? '') && sizeOf(maze?.rawMap?.cells ?? []) === values.length;
    if (!maze || !isLayer) return [...mazes, map];
    const cells = range(values.length).filter((cell) => values[cell] !== values[0]);
    const tiles = cells.map((cell) => `${name} ${values[cell]}`);
    const layer = { name, kind: 'grid', role, placements: [cells], tiles, isUsed: true };
    return mazes.with(-1, { ...maze, parts: [...(maze.parts ?? []), layer] });
  }, []);
}

/** The lists that may be places on a map of this size. Pairs may be in either order, from 0 or from 1. */
export function partsOfLists(lists: readonly PlaceList[], width: number, height: number): Part[] {
  const byName = sortBy(Object.entries(groupBy(lists, 'name')), ([name]) => !listRole(name));
  return byName.slice(0, MAX_LISTS_OF_A_MAZE).flatMap(([name, alike]): Part[] => {
    const places = alike.flatMap((list) => list.places).map((place) => place.map(Math.floor));
    const cellAt = ([x, y]: number[]): number => {
      if (y === undefined) return inRange(x, width * height) ? x : -1;
      return inRange(x, width) && inRange(y, height) ? y * width + x : -1;
    };
    const counted = [0, 1].map((from) => places.map((place) => place.map((side) => side - from)));
    // Places in pixels all lie at the same spot in their cells.
    const inPixels = TILE_SIZES.filter((size) =>
      places.every((place) => place.every((side) => side % size === places[0][0] % size)),
    ).map((size) => places.map((place) => place.map((side) => Math.floor(side / size))));
    const placements = [
      ...counted.flatMap((some) => [some, some.map((place) => place.toReversed())]),
      ...(places.length > 1 && places[0].length === 2 ? inPixels : []),
    ].map((some) => some.map(cellAt));
    const named = listRole(name);
    const role = named === 'dot' && places.length <= FEW ? 'energizer' : named;
    // Programs list many places that aren't in the maze, so only food is used without asking.
    const isUsed = role === 'energizer' || role === 'dot';
    const isOnMap = placements.some((cells) => !cells.includes(-1));
    return isOnMap || isUsed ? [{ name, kind: 'list', role, placements, isUsed }] : [];
  });
}
