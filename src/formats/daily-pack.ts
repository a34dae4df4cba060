// A day's maze follows from its date, so links and records need only the date.
import { isEqual, memoize } from 'lodash-es';
import type { Pack } from '../engine/pack';
import { dailyLevel, isDate } from '../generator/daily';
import { readPackObject } from './pack';
import { packOfOne } from './pack-of-one';

export { isDate };

/** The maze of a UTC date, as a pack. */
export const dailyPack: (date: string) => Pack = memoize((date: string) =>
  packOfOne(dailyLevel(date)),
);

/** The date that ends the name of a pack's first maze. Any maze may have such a name. */
export function dateNamedIn({ levels }: Pack): string | undefined {
  const date = levels.at(0)?.name?.slice(-'YYYY-MM-DD'.length) ?? '';
  return isDate(date) ? date : undefined;
}

/** The date whose maze a pack is, if it is a day's maze with nothing changed. */
export function dateOfPack(pack: Pack): string | undefined {
  const date = dateNamedIn(pack);
  if (!date) return undefined;
  const daily = dailyPack(date);
  // A pack that came in a link has been tidied by the reader.
  return isEqual(pack, daily) || isEqual(pack, readPackObject(daily).pack) ? date : undefined;
}
