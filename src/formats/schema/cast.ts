import * as v from 'valibot';
import type { CastMember } from '../../engine/level';
import { PERSONALITIES } from '../../engine/personalities';
import { CORNERS } from '../../engine/rule-set';
import { objectOf, ownName, quote, type Schema } from '../checks';
import { GHOST_RANGES, MAX_CAST_MEMBERS } from './limits';
import { picture } from './pictures';
import type { TableOfFields } from './table';
import { cells, color, ghostId, ID_RULE, numberIn, shortText } from './values';

const MEMBER_SETTINGS: Record<keyof CastMember, Schema> = {
  personality: v.optional(ownName(Object.keys(PERSONALITIES))),
  corner: v.optional(ownName(CORNERS)),
  lookAhead: v.optional(cells),
  speed: v.optional(numberIn(GHOST_RANGES.speed)),
  name: v.optional(shortText),
  color: v.optional(color),
  asleep: v.optional(numberIn(GHOST_RANGES.asleep)),
  sight: v.optional(numberIn(GHOST_RANGES.sight)),
  bites: v.optional(numberIn(GHOST_RANGES.bites)),
  art: v.optional(picture),
};

export const CAST: TableOfFields = {
  wanted: 'an object with settings for each id, such as { "tom": { "asleep": 2 } }',
  rows: 'members',
  most: MAX_CAST_MEMBERS,
  key: v.custom(
    (id) => v.is(ghostId, id),
    ({ input }) => `can't have the key ${quote(input)}. An id is ${ID_RULE}.`,
  ),
  fields: MEMBER_SETTINGS,
};

export const GHOST_SETTINGS = { id: ghostId, ...MEMBER_SETTINGS };

/** An entry of a level's `ghosts`: an id, or an object with an id. */
export const listedGhost = v.lazy((input) =>
  typeof input === 'string' ? ghostId : objectOf(GHOST_SETTINGS),
);
