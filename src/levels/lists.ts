// Each rule set's own mazes.
import type { Level } from '../engine/level';
import { appleTree } from './apple-tree';
import { classicCampaign } from './classic-campaign';
import { coinSlot } from './coin-slot';
import { liveWire } from './live-wire';
import { longRiver } from './long-river';
import { roundabout } from './roundabout';
import { thicket } from './thicket';
import { trellis } from './trellis';

export const campaign: readonly Level[] = classicCampaign.levels;

export const marathonMazes: readonly Level[] = [longRiver];

export const rushMazes: readonly Level[] = [liveWire];

export const huntMazes: readonly Level[] = [thicket];

export const versusMazes: readonly Level[] = [roundabout];

export const arcadeMazes: readonly Level[] = [coinSlot];

/** Orchard's four levels alternate between these two. */
export const orchardMazes: readonly Level[] = [appleTree, trellis];
