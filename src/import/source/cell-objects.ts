// Mazes with one object a cell, such as `{ x: 3, y: 1, kind: 'wall' }` or `{ isWall: true }`.
import { countBy, max, min, minBy, times, union, uniq } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../maze/limits';
import { describedRole } from '../legend/role-hints';
import { BLANK, type RawMap } from '../raw-map';
import type { Legend } from '../roles';
import { type PlainFields, fieldsOf, type Group, type Piece, pointOf } from './groups';

/** A field with more values than this names or numbers the cells, and doesn't say what they are. */
const MAX_FIELD_VALUES = 40;
/** A field with this few values may tell a big dot from a small one. */
const MAX_FLAG_VALUES = 3;
const MAX_FIELDS = 16;
const PLACE_KEY = /^(x|y|i|j|r|c|id|idx|index|row|col|column)$/i;
const NOTHING = /^(false|null|undefined|none|nil|)$/i;

function objectsIn({ items }: Group): Group[] | undefined {
  const isObject = (item: readonly Piece[]): boolean => {
    const last = item.at(-1);
    return last?.kind === 'group' && fieldsOf(last).size > 0;
  };
  if (items.length < MIN_SIDE || items.length > MAX_SIDE * MAX_SIDE || !items.every(isObject)) {
    return undefined;
  }
  return items.map((item) => item.at(-1) as Group);
}

/** A row is a list of objects, or an object that holds such a list. */
function rowOf(item: readonly Piece[]): Group[] | undefined {
  const row = item.at(-1);
  if (row?.kind !== 'group') return undefined;
  const lists = row.bracket === '{' ? row.items.map((field) => field.at(-1)) : [];
  return [row, ...lists]
    .map((list) => (list?.kind === 'group' ? objectsIn(list) : undefined))
    .find((objects) => objects);
}

/** Reads a group as rows of cell objects, or as one list of them. */
export function objectMap(group: Group): (RawMap & { legend: Legend }) | undefined {
  if (group.items.length < MIN_SIDE) return undefined;
  const nested =
    group.items.length <= MAX_SIDE && rowOf(group.items[0]) ? group.items.map(rowOf) : [];
  const isNested = nested.length > 0 && nested.every((row) => row !== undefined);
  const rows = (isNested ? nested : [objectsIn(group) ?? []]).map((row) => row.map(fieldsOf));
  const objects = rows.flat();
  if (objects.length < MIN_SIDE * MIN_SIDE) return undefined;
  const keys = tellingKeys(objects);
  if (keys.length === 0) return undefined;

  const cells = rows.map((row) =>
    row.map(
      (fields) => keys.flatMap((key) => wordOf(key, fields.get(key)) ?? []).join('+') || BLANK,
    ),
  );
  const known = uniq(cells.flat()).flatMap((value) => {
    const role = describedRole(value);
    return role ? [[value, role] as const] : [];
  });
  const rawMap = isNested ? { cells } : placed(objects, cells[0]);
  return rawMap && { ...rawMap, legend: new Map(known) };
}

/** Gives the word that a field says about its cell: its value, or its key if it is a flag that is set. */
function wordOf(key: string, value = ''): string | undefined {
  if (NOTHING.test(value)) return undefined;
  return /^true$/i.test(value) ? key : value;
}

/** The fields that say what a cell is: those that name roles, or else the one with fewest values. */
function tellingKeys(objects: readonly PlainFields[]): string[] {
  const keys = [...new Set(objects.flatMap((fields) => [...fields.keys()]))].slice(0, MAX_FIELDS);
  const varied = keys
    .filter((key) => !PLACE_KEY.test(key))
    .map((key) => {
      const counts = countBy(objects, (fields) => wordOf(key, fields.get(key)) ?? '');
      return { key, words: Object.keys(counts) };
    })
    .filter(({ words }) => words.length >= 2 && words.length <= MAX_FIELD_VALUES);
  const naming = varied.filter(({ words }) => words.some((word) => describedRole(word)));
  const plainest = minBy(varied, ({ key, words }) =>
    /type|kind|tile|value/i.test(key) ? 0 : words.length,
  );
  const flags = varied.filter(({ words }) => words.length <= MAX_FLAG_VALUES);
  const telling = naming.length > 0 ? union(naming, flags) : plainest ? [plainest] : [];
  return telling.map(({ key }) => key);
}

/** Puts each value where its object says. Objects that don't say are one flat list. */
function placed(objects: readonly PlainFields[], values: string[]): RawMap | undefined {
  const points = objects.map(pointOf);
  if (!points.every((point) => point !== undefined)) return { cells: [values], isFlat: true };
  const [xs, ys] = [0, 1].map((side) => points.map((point) => point[side]));
  const [left, top] = [min(xs) ?? 0, min(ys) ?? 0];
  const [width, height] = [(max(xs) ?? 0) - left + 1, (max(ys) ?? 0) - top + 1];
  if (Math.max(width, height) > MAX_SIDE || width * height > 8 * values.length) return undefined;
  const cells = times(height, () => Array<string>(width).fill(BLANK));
  for (const [index, [x, y]] of points.entries()) cells[y - top][x - left] = values[index];
  return { cells };
}
