import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { appleTree } from './apple-tree';
import { classicCampaign } from './classic-campaign';
import { coinSlot } from './coin-slot';
import { flashpoint } from './flashpoint';
import { liveWire } from './live-wire';
import { longRiver } from './long-river';
import { roundabout } from './roundabout';
import { thicket } from './thicket';
import { trellis } from './trellis';

/**
 * Each rule set's own mazes, as a list of levels or as a pack. Only `classic` is needed: a rule set
 * that is left out plays those.
 */
export const ruleSetMazes: Record<string, readonly Level[] | Pack> = {
  classic: classicCampaign,
  blitz: [flashpoint],
  marathon: [longRiver],
  rush: [liveWire],
  orchard: [appleTree, trellis],
  hunt: [thicket],
  versus: [roundabout],
  arcade: [coinSlot],
};
