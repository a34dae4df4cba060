import type { Level } from '../engine/level';
import { appleTree } from './apple-tree';
import { brickwork } from './brickwork';
import { citadel } from './citadel';
import { coinSlot } from './coin-slot';
import { crossroads } from './crossroads';
import { firstBite } from './first-bite';
import { hourglass } from './hourglass';
import { liveWire } from './live-wire';
import { longRiver } from './long-river';
import { pinwheel } from './pinwheel';
import { ripples } from './ripples';
import { roundabout } from './roundabout';
import { serpent } from './serpent';
import { thicket } from './thicket';
import { trellis } from './trellis';

/** The classic campaign, in order of play. `npm run bench -- difficulty` checks the order. */
export const campaign: readonly Level[] = [
  firstBite,
  pinwheel,
  ripples,
  crossroads,
  serpent,
  brickwork,
  hourglass,
  citadel,
];

export const marathonMazes: readonly Level[] = [longRiver];

export const rushMazes: readonly Level[] = [liveWire];

export const huntMazes: readonly Level[] = [thicket];

export const versusMazes: readonly Level[] = [roundabout];

export const arcadeMazes: readonly Level[] = [coinSlot];

/** Orchard's four levels alternate between these two. */
export const orchardMazes: readonly Level[] = [appleTree, trellis];
