// A day's maze follows from its date, so links and records need only the date.
import { isEqual } from 'lodash-es';
import type { Pack } from '../engine/pack';
import { dailyLevel, dateInName } from '../generator/daily';
import { readPackObject } from './pack';
import { packOfOne } from './pack-of-one';

/** A link may name any of millions of dates, so a server must not remember them all. */
export const MOST_REMEMBERED_DAYS = 8;
const remembered = new Map<string, Pack>();

/** The maze of a UTC date, as a pack. */
export function dailyPack(date: string): Pack {
  const pack = remembered.get(date) ?? packOfOne(dailyLevel(date));
  remembered.set(date, pack);
  const [oldest] = remembered.keys();
  if (remembered.size > MOST_REMEMBERED_DAYS) remembered.delete(oldest);
  return pack;
}

/** The date that ends the name of a pack's first maze. Any maze may have such a name. */
export function dateNamedIn({ levels }: Pack): string | undefined {
  const first = levels.at(0);
  return first && dateInName(first);
}

/** The date whose maze a pack is, if it is a day's maze with nothing changed. */
export function dateOfPack(pack: Pack): string | undefined {
  const date = dateNamedIn(pack);
  if (!date) return undefined;
  const daily = dailyPack(date);
  // A pack that came in a link has been tidied by the reader.
  return isEqual(pack, daily) || isEqual(pack, readPackObject(daily).pack) ? date : undefined;
}
