// A legend, a cast, `art` and a palette are all tables: objects whose keys the designer chooses, with a row under each.
import { pick } from 'lodash-es';
import * as v from 'valibot';
import { isObject, must, objectOf, type Schema, validFields } from '../checks';

interface AnyTable {
  /** What the table is, to complete the sentence "legend must be …". */
  readonly wanted: string;
  /** What its rows are called, in the plural. */
  readonly rows: string;
  readonly most: number;
  readonly key: Schema;
}

/** Each row is an object with some of these fields. */
export type TableOfFields = AnyTable & { readonly fields: Record<string, Schema> };
/** Each row is one value. */
type TableOfValues = AnyTable & { readonly value: Schema };

export type Table = TableOfFields | TableOfValues;

/** A table that is past its limit is still made out as far as this many rows, for the editor to show. */
const MOST_SALVAGED = 100;

/** The rows are counted first, so that a table past the limit gets one quick refusal. */
export function tableOf(table: Table): Schema {
  const { wanted, rows, most, key } = table;
  const count = (written: unknown): number => Object.keys(written as object).length;
  return v.pipe(
    must(wanted, v.custom(isObject)),
    v.check(
      (written) => count(written) <= most,
      ({ input }) => `has ${count(input)} ${rows}, and the limit is ${most}. Remove some.`,
    ),
    // `v.record` would pass over the keys `constructor` and `__proto__`.
    v.transform((written) => new Map(Object.entries(written as object))),
    v.map(key, 'fields' in table ? objectOf(table.fields) : table.value),
  );
}

/** Gives each row that has a valid key, with its valid fields. So one mistake doesn't lose a whole row. */
export function validRows(table: Table, written: unknown): Record<string, unknown> | undefined {
  if (!isObject(written)) return undefined;
  const keys = Object.keys(written)
    .slice(0, MOST_SALVAGED)
    .filter((key) => v.is(table.key, key));
  const rows = keys.map((key) => [key, written[key]] as const);
  return Object.fromEntries(
    'fields' in table
      ? rows.map(([key, row]) => [key, validRow(table, row)])
      : rows.filter(([, row]) => v.is(table.value, row)),
  );
}

/** The fields stay in the order in which they were written. */
function validRow({ fields }: TableOfFields, row: unknown): object {
  const known = Object.keys(isObject(row) ? row : {}).filter((key) => Object.hasOwn(fields, key));
  return validFields(pick(fields, known), row);
}
