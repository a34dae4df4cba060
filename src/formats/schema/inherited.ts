// The settings that may stand in a pack, in a level, or in both.
import { isUndefined, mapValues, omitBy, pick } from 'lodash-es';
import * as v from 'valibot';
import { WALL_STYLES } from '../../engine/art';
import { inherit } from '../../engine/inherit';
import type { Inherited } from '../../engine/level';
import type { Problem } from '../../maze/problem';
import { isObject, objectOf, ownName, type Schema, settingError, validFields } from '../checks';
import { CAST } from './cast';
import { LEGEND } from './legend';
import { ART, PALETTE } from './pictures';
import { tableOf, validRows } from './table';
import { tileConflicts } from './tile-conflicts';
import { color } from './values';

export const TABLES = { legend: LEGEND, cast: CAST, art: ART, palette: PALETTE };

export const COLOR_SETTINGS = {
  wall: v.optional(color),
  dot: v.optional(color),
  background: v.optional(color),
};

export const INHERITED_SETTINGS: Record<keyof Inherited, Schema> = {
  legend: v.optional(tableOf(LEGEND)),
  cast: v.optional(tableOf(CAST)),
  art: v.optional(tableOf(ART)),
  palette: v.optional(tableOf(PALETTE)),
  walls: v.optional(ownName(WALL_STYLES)),
  colors: v.optional(objectOf(COLOR_SETTINGS)),
};

/** Picks what is valid of a pack's or a level's legend, cast and look. */
export function validInherited(written: Record<string, unknown>): Inherited {
  const tables = mapValues(TABLES, (table, key) => validRows(table, written[key]));
  return {
    ...omitBy(tables, isUndefined),
    ...validFields(pick(INHERITED_SETTINGS, 'walls', 'colors'), written),
  };
}

/** Finds the wrong combinations in a legend. A row with a wrong field is left until that is mended. */
export function legendConflicts(written: Record<string, unknown>): Problem[] {
  const rows = isObject(written.legend) ? written.legend : {};
  if (Object.keys(rows).length > LEGEND.most) return [];
  return Object.entries(rows).flatMap(([symbol, row]) => {
    const { success, output } = v.safeParse(objectOf(LEGEND.fields), row, { abortEarly: true });
    return (success ? tileConflicts(output as object) : []).map(({ field, message }) =>
      settingError('bad-combination', ['legend', symbol, field], message),
    );
  });
}

/** Finds a table that passes its limit only together with the pack's. */
export function inheritedExcess(pack: Inherited, level: Inherited): Problem[] {
  const merged = inherit(pack, level);
  return (Object.keys(TABLES) as (keyof typeof TABLES)[]).flatMap((key) => {
    const { most, rows } = TABLES[key];
    const [packs, own, all] = [pack, level, merged].map(
      (one) => Object.keys(one[key] ?? {}).length,
    );
    if (Math.max(packs, own) > most || all <= most) return [];
    const message = `has ${all} ${rows} together with the pack's, and the limit is ${most}. Remove some.`;
    return settingError('bad-setting', [key], message);
  });
}
