import * as v from 'valibot';
import { EFFECTS, type OwnTile, SIDES } from '../../maze/own-tiles';
import { LEGEND_SYMBOLS } from '../../maze/rows';
import { BASIC_SYMBOLS } from '../../maze/tiles';
import { must, ownName, quote, type Schema } from '../checks';
import { MAX_LEGEND_ROWS, TILE_RANGES } from './limits';
import { picture } from './pictures';
import { SOUNDS } from './sounds';
import type { TableOfFields } from './table';
import { ghostId, numberIn, shortText } from './values';

export { LEGEND_SYMBOLS };

export const TAKES = ['optional', 'needed'] as const;

function whyNoSymbol(key: string): string {
  if (!/^[ -~]$/.test(key)) return 'A key is one ASCII letter, digit or sign, such as x or *.';
  return BASIC_SYMBOLS.includes(key)
    ? 'That is a basic symbol, whose meaning is fixed. Use another, such as x or *.'
    : 'A map holds no quotes or backslashes. Use another symbol, such as x or *.';
}

const symbol = v.picklist(
  LEGEND_SYMBOLS,
  ({ input }) => `can't have the key ${quote(input)}. ${whyNoSymbol(String(input))}`,
);

const pulse = v.pipe(
  must('[on, off] in seconds, such as [1, 2]', v.pipe(v.array(v.unknown()), v.length(2))),
  v.array(numberIn(TILE_RANGES.pulse)),
);

const TILE_SETTINGS: Record<keyof OwnTile, Schema> = {
  name: v.optional(shortText),
  blocks: v.optional(ownName(SIDES)),
  pacmanSpeed: v.optional(numberIn(TILE_RANGES.pacmanSpeed)),
  ghostSpeed: v.optional(numberIn(TILE_RANGES.ghostSpeed)),
  take: v.optional(ownName(TAKES)),
  points: v.optional(numberIn(TILE_RANGES.points)),
  effect: v.optional(ownName(EFFECTS)),
  seconds: v.optional(numberIn(TILE_RANGES.seconds)),
  deadly: v.optional(ownName(SIDES)),
  pulse: v.optional(pulse),
  exit: v.optional(must('true or left out', v.literal(true))),
  ghost: v.optional(ghostId),
  sound: v.optional(ownName(SOUNDS)),
  art: v.optional(picture),
};

export const LEGEND: TableOfFields = {
  wanted: 'an object with a row for each symbol, such as { "E": { "exit": true } }',
  rows: 'rows',
  most: MAX_LEGEND_ROWS,
  key: symbol,
  fields: TILE_SETTINGS,
};
