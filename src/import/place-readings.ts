// Works out which cells a list's numbers could mean, once the size of its maze is known.
import { chunk, groupBy, inRange, range, sortBy, uniq, uniqBy, unzip, without } from 'lodash-es';
import { fits } from './legend/parts';
import { listRole } from './legend/role-hints';
import { COMPUTED, OFF_MAP, type Part, type PlaceList, type Places } from './raw-map';
import { isFood } from './roles';

const MAX_LISTS_OF_A_MAZE = 64;
/** The most numbers in all of a maze's lists: so many for each cell, and so many more. */
const MAX_NUMBERS = { perCell: 8, more: 2000 };
/** A place is looked for among this many of an item's first numbers. */
const MAX_COLUMNS = 4;
/** The least share of a list's places that differ from each other. */
const LEAST_DISTINCT = 0.8;
const TILE_SIZES = range(8, 65);
const AXIS = /x|y|rows?|col(umn)?s?/gi;

export function isFlat(places: Places): boolean {
  return places.every(({ length }) => length <= 1);
}

/** Whether few items repeat, as in a list of places and unlike a grid or a table. */
export function isVaried(items: readonly unknown[]): boolean {
  return uniqBy(items, String).length >= LEAST_DISTINCT * items.length;
}

/** Gives a part for each list that may be places on a map of this size, or is named as food. */
export function partsOfLists(lists: readonly PlaceList[], width: number, height: number): Part[] {
  const areSides = (places: Places): boolean =>
    isFlat(places) && places.every(([side]) => side <= Math.max(width, height));
  let room = MAX_NUMBERS.perCell * width * height + MAX_NUMBERS.more;
  const kept = sortBy(withAxesJoined(lists, areSides), [
    ({ name }) => !listRole(name),
    'places.length',
  ]).filter(({ places }) => (room -= places.length * (places[0].length || 1)) >= 0);
  const parts = Object.entries(groupBy(kept, 'name')).flatMap(([name, alike]) => {
    const distinct = uniqBy(alike, ({ places }) => String(places));
    const forms = Object.values(groupBy(distinct, ({ places }) => isFlat(places)));
    const items = forms.map((some) => some.flatMap(({ places }) => places));
    const placements = items.flatMap((places) => placementsOf(places, width, height));
    const role = listRole(name);
    // Programs list many numbers that aren't in the maze, so only food that is plainly a list of
    // places is used without asking. A few small numbers may be anything.
    const isPlain =
      alike.every((list) => !list.isUnclear) && !(items[0].length <= 4 && areSides(items[0]));
    const isRow = isFood(role) || placements.some((cells) => fits(cells, (cell) => cell >= 0));
    return isRow ? { name, kind: 'list', role, placements, isUsed: isFood(role) && isPlain } : [];
  });
  return parts.slice(0, MAX_LISTS_OF_A_MAZE);
}

/** Joins a list of columns to the list of rows after it, if their names or their repeats show them to be so. */
function withAxesJoined(
  lists: readonly PlaceList[],
  areSides: (places: Places) => boolean,
): PlaceList[] {
  const joined: PlaceList[] = [];
  for (const ys of lists) {
    const xs = joined.at(-1) ?? ys;
    const isPair =
      xs.name !== ys.name &&
      xs.places.length === ys.places.length &&
      areSides(xs.places) &&
      areSides(ys.places) &&
      (xs.name.replace(AXIS, '') === ys.name.replace(AXIS, '') ||
        [xs, ys].some(({ places }) => !isVaried(chunk(places, 2))));
    if (!isPair) joined.push(ys);
    else {
      const places = xs.places.map((x, at) => [...x, ...ys.places[at]]);
      joined.splice(-1, 1, { ...xs, name: `${xs.name} and ${ys.name}`, places });
    }
  }
  return joined;
}

/**
 * Gives the cells for every way to read a list, the most usual first. A place is any two numbers of
 * an item, counted from 0 or 1 or in pixels, or else the cell's number. A flat list may be cut into items.
 */
function placementsOf(items: Places, width: number, height: number): number[][] {
  const cellAt = (x: number, y: number): number => {
    if (Number.isNaN(x + y)) return COMPUTED;
    return inRange(x, width) && inRange(y, height)
      ? Math.floor(y) * width + Math.floor(x)
      : OFF_MAP;
  };
  const sizes = (items.length > 6 ? [2, 3] : [2]).filter((size) => items.length % size === 0);
  const tables = isFlat(items) ? sizes.map((size) => chunk(items.flat(), size)) : [items];
  const pairs = tables
    .map((table) => unzip(table).slice(0, MAX_COLUMNS))
    .flatMap((all) => all.flatMap((xs) => without(all, xs).map((ys) => ({ xs, ys }))));
  // Only a column that alone tells the items apart can hold their cells' numbers.
  const telling = unzip(items).filter((column) => isFlat(items) || uniq(column).length > 1);
  const numbered = telling.length === 1 ? telling : [];
  const counted = [0, 1].flatMap((from) => [
    ...pairs.map(({ xs, ys }) => xs.map((x, at) => cellAt(x - from, ys[at] - from))),
    ...numbered.map((cells) =>
      cells.map((cell) => cellAt((cell - from) % width, (cell - from) / width)),
    ),
  ]);
  // Places in pixels all lie at the same spot in their cells.
  const inPixels = pairs.flatMap(({ xs, ys }) =>
    TILE_SIZES.filter(
      (size) =>
        xs.length > 1 &&
        [xs, ys].every((sides) => sides.every((side) => side % size === xs[0] % size)),
    ).map((size) => xs.map((x, at) => cellAt(x / size, ys[at] / size))),
  );
  return [...counted, ...inPixels].map((cells) =>
    isVaried(cells.filter((cell) => cell >= 0)) ? cells : [OFF_MAP],
  );
}
