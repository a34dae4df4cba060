// The lists and grids that a file has beside its mazes, such as those of the energizers.
import { chunk, findLast, groupBy, range, uniq } from 'lodash-es';
import { listRole } from './legend/role-hints';
import { isFlat, isVaried } from './place-readings';
import type { FoundMap, Part, PlaceList, Places } from './raw-map';
import { isFood } from './roles';

const MAX_LINES = 5000;
const HEADING = /^[^\p{L}\d]{0,4}(\p{L}[\p{L} _-]{2,40})(.*)$/u;
const ONLY_NUMBERS = /^[\d\s.,;:()[\]{}xy=*-]+$/;
const KEYS = /\p{L}{1,20} ?[:=]/gu;

/** A list with many repeats is a grid or a table, and one that keeps from -1 to 1 holds directions. */
export function mayBePlaces(places: Places): boolean {
  const numbers = places.flat();
  if (numbers.includes(-1) && numbers.every((number) => number <= 1)) return false;
  return (isFlat(places) ? [1, 2, 3].map((size) => chunk(numbers, size)) : [places]).some(isVaried);
}

/** Finds each heading in plain text that has numbers after it. */
export function listsInText(lines: readonly string[]): PlaceList[] {
  const lists: PlaceList[] = [];
  for (let end = 0; end < Math.min(lines.length, MAX_LINES);) {
    const [, name = '', rest = ''] = HEADING.exec(lines[end].trim()) ?? [];
    const line = ++end;
    if (!/[^xy -]/.test(name) || !ONLY_NUMBERS.test(`${rest} `) || /=.*[[{]/.test(rest)) continue;
    // Items that start with a dash may have keys, as in YAML.
    const isDashed = /^\s*- /.test(lines[line] ?? '');
    const bare = (text = ''): string =>
      isDashed && /^[\s-]/.test(text) ? text.replace(KEYS, ':') : text;
    while (ONLY_NUMBERS.test(bare(lines[end]).trim())) end++;
    const numbers = [rest, ...lines.slice(line, end).map(bare)].join().match(/\d+(\.\d+)?/g) ?? [];
    const places = numbers.map((number) => [parseInt(number, 10)]);
    if (places.length < 2 || !mayBePlaces(places)) continue;
    lists.push({ name: name.trim(), line, places, scopes: [] });
  }
  return lists;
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
  const kinds = groupBy(loose, ({ name, places }) => [name.replace(/\d/g, ''), isFlat(places)]);
  for (const alike of Object.values(kinds)) {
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

/** Makes a grid a layer of a maze. Its first value is taken for its background. */
export function layerOf({ line, name = `line ${line}`, cells: rows }: FoundMap): Part {
  const values = rows.flat();
  const cells = range(values.length).filter((cell) => values[cell] !== values[0]);
  const tiles = uniq(values).length > 2 ? cells.map((at) => `${name} ${values[at]}`) : undefined;
  const role = listRole(name);
  return { name, kind: 'grid', role, placements: [cells], tiles, isUsed: isFood(role) };
}
