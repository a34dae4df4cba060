// While the legend's text has a mistake, the forms and the pixel grid go on changing the draft. Once
// the text is mended, this works out what it has changed, and keeps what they did meanwhile.
import { isEqual, omit, pickBy, union } from 'lodash-es';
import { isEmoji, type Picture } from '../../../maze/picture';
import type { Entries, Tables } from './legend-edits';
import { apartFrom, usedKeys } from './pixels';

type Table<Row> = Readonly<Record<string, Row>>;
type Merge<Value> = (base: Value, typed: Value, now: Value) => Value;

/** `base` is what the text said when it was last right, and `now` is what the draft has. */
export function typedChanges(base: Tables, written: Tables, now: Tables): Entries {
  // The text and the grid may each have added a colour under the same key.
  const typed = apartFrom(written, now.palette, (key) => !base.palette?.[key]);
  const pictures = {
    legend: changes(base.legend, typed.legend, now.legend, mergedRow),
    cast: changes(base.cast, typed.cast, now.cast, mergedRow),
    art: changes(base.art, typed.art, now.art, mergedPicture),
  };
  const needed = usedKeys({
    legend: present(pictures.legend),
    cast: present(pictures.cast),
    art: present(pictures.art),
  });
  const dropped = pickBy(typed.palette, (_, key) => needed.has(key) && !now.palette?.[key]);
  const palette = changes(base.palette, typed.palette, now.palette, (_, color) => color);
  return { ...pictures, palette: { ...dropped, ...palette } };
}

/** The entries that the text has changed, with undefined for those that are gone. */
function changes<Row>(
  base: Table<Row> = {},
  typed: Table<Row> = {},
  now: Table<Row> = {},
  merge: Merge<Row>,
): Table<Row | undefined> {
  const tables = [base, typed, now].map((table) => new Map(Object.entries(table)));
  const entries = union(Object.keys(base), Object.keys(typed)).flatMap((key) => {
    const [old, written, current] = tables.map((table) => table.get(key));
    if (isEqual(old, written)) return [];
    return [[key, old && written && current ? merge(old, written, current) : written]];
  });
  return Object.fromEntries(entries);
}

function present<Row>(table: Table<Row | undefined>): Table<Row> {
  return Object.fromEntries(Object.entries(table).filter(([, row]) => row)) as Table<Row>;
}

/** A tile's or a ghost's picture is merged apart from its other fields, which depend on each other. */
function mergedRow<Row extends { readonly art?: Picture }>(base: Row, typed: Row, now: Row): Row {
  if (isEqual(base, now)) return typed;
  const row = isEqual(omit(base, 'art'), omit(typed, 'art')) ? now : typed;
  const art = mergedPicture(base.art, typed.art, now.art);
  return { ...omit(row, 'art'), ...(art && { art }) } as Row;
}

/** Merges frame by frame, row by row and pixel by pixel. Where both have changed the same part, the text wins. */
function mergedPicture<Part extends Picture | undefined>(base: Part, typed: Part, now: Part): Part {
  if (isEqual(base, typed)) return now;
  if (!base || !typed || !now || isEqual(base, now)) return typed;
  const isAlike = (part: Picture): boolean =>
    typeof part === typeof base && part.length === base.length && !isEmoji(part);
  const isPixel = typeof typed === 'string' && typed.length === 1;
  if (isPixel || ![base, typed, now].every(isAlike)) return typed;
  const parts = [...typed].map((part, at) => mergedPicture(base[at], part, now[at]));
  return (typeof typed === 'string' ? parts.join('') : parts) as Part;
}
