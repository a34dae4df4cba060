import type { Level } from '../engine/level';
import { appleTree } from './apple-tree';
import { classicCampaign } from './classic-campaign';
import { coinSlot } from './coin-slot';
import { flashpoint } from './flashpoint';
import { liveWire } from './live-wire';
import { longRiver } from './long-river';
import { roundabout } from './roundabout';
import { thicket } from './thicket';
import { trellis } from './trellis';

/** Each rule set's own mazes. Only `classic` is needed: a rule set that is left out plays those. */
export const ruleSetMazes: Record<string, readonly Level[]> = {
  classic: classicCampaign.levels,
  blitz: [flashpoint],
  marathon: [longRiver],
  rush: [liveWire],
  orchard: [appleTree, trellis],
  hunt: [thicket],
  versus: [roundabout],
  arcade: [coinSlot],
};
