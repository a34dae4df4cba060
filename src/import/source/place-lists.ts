// Finds the lists in source code or JSON whose numbers may be places.
import { groupBy, times, uniq } from 'lodash-es';
import { MAX_SIDE } from '../../maze/limits';
import { listRole } from '../legend/role-hints';
import { shareOf } from '../legend/value-grid';
import { isFlat } from '../place-readings';
import type { PlaceList, Places } from '../raw-map';
import { mayBePlaces } from '../side-lists';
import {
  field,
  fieldsOf,
  type Group,
  isSign,
  keyOf,
  nameOf,
  type Piece,
  pointOf,
  scopesOf,
} from './groups';

/** The most cells that one item with a width and a height may cover. */
const MAX_AREA = 256;
export const MAX_LISTS_IN_FILE = 2000;
/** The most fields or numbers in an item that is one place. */
const MAX_FIELDS = 8;
const NUMBER = /^-?\d{1,5}(\.[05]f?)?$/;
/** A side of a place may have any fraction, or be scaled as in `3 * TILE`. */
const SIDE = /^-?\d{1,5}(\.\d+)?f?( \* \S+)?$/;
const NUMBERS_IN_STRING = /^[(xr]?\d{1,3}([ ,_:;|/()xyc-]{1,4}\d{1,3})+\)?$/;

/** The numbers in a string such as `'1,3'` or `'x1y3'`. */
export function numbersInString(text: string): number[] {
  return NUMBERS_IN_STRING.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
}

/**
 * The numbers of one item, however it is written: `58`, `'1,3'`, `[1, 3, 50]` or `{ at: P(1, 3) }`.
 * One that is computed, as in `[W - 2, 3]`, is NaN.
 */
function numbersOf(item: readonly Piece[], depth = 0): number[] {
  // The key of a set or a map is the place, as in `(1, 3): 50`.
  const [first, last] = [item[0], item[0]?.kind === 'group' ? item[0] : item.at(-1)];
  const inString = first?.kind === 'string' ? numbersInString(first.text) : [];
  if (!last || inString.length > 0) return inString;
  if (last.kind !== 'group') {
    // A number under a key may be part of a place, but a list of those is a table of settings.
    const sign = item.findLastIndex(isSign);
    const value = depth === 0 && sign >= 0 ? item.slice(0, sign) : item.slice(sign + 1);
    const text = value.map((piece) => (piece.kind === 'group' ? '()' : piece.text)).join(' ');
    if ((depth > 0 ? SIDE : NUMBER).test(text)) return [parseInt(text, 10)];
    return value.length > 1 && /\b\d/.test(text) ? [NaN] : [];
  }
  const nested = last.items.filter((one) => one.at(-1)?.kind === 'group');
  const isSmall = depth < 2 && last.items.length <= MAX_FIELDS && nested.length <= 1;
  const inner = isSmall ? (nested.length > 0 ? nested : last.items) : [];
  return pointOf(fieldsOf(last)) ?? inner.flatMap((one) => numbersOf(one, depth + 1));
}

/** The places of one item, which are several if it has a width and a height. Its type names its list. */
function entryOf(item: readonly Piece[]): { places: Places; type?: string; isUnclear: boolean } {
  const [place, last] = [numbersOf(item), item.at(-1)];
  const fields = last?.kind === 'group' ? fieldsOf(last) : new Map<string, string>();
  const [across, down] = [/^w(idth)?$/, /^h(eight)?$/].map((side) => +(field(fields, side) ?? 1));
  const isPoint = pointOf(fields) !== undefined;
  const places =
    isPoint && across * down > 1 && across * down <= MAX_AREA
      ? times(across * down, (at) => [place[0] + (at % across), place[1] + Math.floor(at / across)])
      : [place];
  const isUnclear = place.length > 2 || (fields.size > 0 && !isPoint);
  return { places, type: field(fields, /^(type|kind)$/), isUnclear };
}

/** Whether a group with these numbers is a list, and not a call, a colour, a grid's row or a record. */
function isList(
  { items, parent, bracket, within, index }: Group,
  numbers: Places,
  name: string,
): boolean {
  const role = listRole(name);
  if (bracket === '(' && items.length <= 3) {
    const isCallOrColour = within[index - 1]?.kind === 'word' || items.length === 3;
    // In `new Set([…])`, the list is the inner one.
    const [only] = items.length === 1 ? items[0] : [];
    if (only?.kind === 'group' && only.bracket === '[') return false;
    if (isCallOrColour && !role && (isFlat(numbers) || only?.kind === 'string')) return false;
  }
  const isRow = index === 0 && parent?.bracket !== '(';
  const isShort = isRow
    ? uniq(numbers.flat()).length < 4
    : items.length < 2 && !isSign(within[index - 1]);
  if (isFlat(numbers) && isShort) return false;
  const isOwnList = (key?: string, at = 0): boolean =>
    key !== undefined && (isRow || numbers[at].length > 3 || (listRole(key) ?? role) !== role);
  return mayBePlaces(numbers) && !items.map(keyOf).some(isOwnList);
}

/** Finds every list whose items have numbers. Only its maze can tell which of those are places. */
export function findPlaceLists(groups: readonly Group[]): PlaceList[] {
  const lists: PlaceList[] = [];
  const taken = new Set<Piece | undefined>();
  for (const group of groups) {
    if (lists.length >= MAX_LISTS_IN_FILE) break;
    const { items, parent, line } = group;
    if (!parent || taken.has(group) || taken.has(parent) || items.length > MAX_SIDE ** 2) continue;
    const isPoint = pointOf(fieldsOf(group)) !== undefined;
    const numbers = (isPoint ? [[group]] : items).map((item) => numbersOf(item));
    const hasNumbers = shareOf(numbers, (some) => some.some(Number.isFinite)) > 0.5;
    const isOwnName = isSign(group.within[group.index - 1]) && group.bracket !== '(';
    if (!hasNumbers && !(isOwnName && items.length > 1)) continue;
    const name = nameOf(group) ?? (group.bracket === '(' || isPoint ? '' : `line ${line}`);
    const found = { name, line, scopes: scopesOf(group) };
    // Energizers that can't be read are kept, so that a maze without any is asked about.
    if (!hasNumbers && listRole(name) === 'energizer') lists.push({ ...found, places: [[NaN]] });
    if (!hasNumbers || !name || !(isPoint || isList(group, numbers, name))) continue;
    // Two bare numbers may be two cells, unless the name is a start's.
    const isStart =
      isFlat(numbers) && items.length === 2 && /player|ghost/.test(listRole(name) ?? '');
    const entries = (isPoint || isStart ? [[group]] : items).map(entryOf);
    // A longer item may also be a list of its own, for one of several mazes.
    for (const [at, item] of items.entries()) if (numbers[at]?.length <= 3) taken.add(item.at(-1));
    for (const [type, alike] of Object.entries(groupBy(entries, (one) => one.type ?? name))) {
      const places = alike.flatMap((one) => one.places);
      lists.push({ ...found, name: type, places, isUnclear: alike[0].isUnclear });
    }
  }
  return lists;
}
