// A legend and a cast are both tables: objects whose keys the designer chooses, with a row under each.
import { pick } from 'lodash-es';
import * as v from 'valibot';
import { isObject, must, objectOf, type Schema, validFields } from '../checks';

export interface Table {
  /** What the table is, to complete the sentence "legend must be …". */
  readonly wanted: string;
  /** What its rows are called, in the plural. */
  readonly rows: string;
  readonly most: number;
  readonly key: Schema;
  readonly fields: Record<string, Schema>;
}

/** A table that is past its limit is still made out as far as this many rows, for the editor to show. */
const MOST_SALVAGED = 100;

/** The rows are counted first, so that a table past the limit gets one quick refusal. */
export function tableOf({ wanted, rows, most, key, fields }: Table): Schema {
  const count = (table: unknown): number => Object.keys(table as object).length;
  return v.pipe(
    must(wanted, v.custom(isObject)),
    v.check(
      (table) => count(table) <= most,
      ({ input }) => `has ${count(input)} ${rows}, and the limit is ${most}. Remove some.`,
    ),
    // `v.record` would pass over the keys `constructor` and `__proto__`.
    v.transform((table) => new Map(Object.entries(table as object))),
    v.map(key, objectOf(fields)),
  );
}

/** Gives each row that has a valid key, with its valid fields. So one mistake doesn't lose a whole row. */
export function validRows(table: Table, written: unknown): Record<string, object> | undefined {
  if (!isObject(written)) return undefined;
  const keys = Object.keys(written)
    .slice(0, MOST_SALVAGED)
    .filter((key) => v.is(table.key, key));
  return Object.fromEntries(keys.map((key) => [key, validRow(table, written[key])]));
}

/** The fields stay in the order in which they were written. */
function validRow({ fields }: Table, row: unknown): object {
  const known = Object.keys(isObject(row) ? row : {}).filter((key) => Object.hasOwn(fields, key));
  return validFields(pick(fields, known), row);
}
