import type { Pack } from '../engine/pack';
import type { Problem } from '../maze/problem';
import { isObject } from './checks';
import { readingOwnGameWith } from './own-text';
import { isMapRows } from './settings';
import { atOnce } from './work';

/** Reads a game for the element, with no advice. Of the levels with errors it gives only the first, with its rows as they were typed. */
export function readGameText(text: string): {
  pack: Pack | null;
  problems: Problem[];
  level?: { name?: string; rows: string[] };
} {
  const { pack, levels, problems, written } = atOnce(readingOwnGameWith(null, text));
  const index = levels.findIndex(({ level }) => !level);
  if (index < 0) return { pack, problems };
  const { settings, rows, problems: own } = levels[index];
  const entry = Array.isArray(written?.levels) ? written.levels[index] : undefined;
  const fits = own.every(({ code }) => code !== 'too-large');
  const map = fits && isObject(entry) && isMapRows(entry.map) ? entry.map : rows;
  return {
    pack,
    problems: problems.filter(({ level }) => level === undefined || level === index + 1),
    level: { name: settings?.name, rows: map.map((row) => [...row].join('')) },
  };
}
