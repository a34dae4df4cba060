import type { Pack } from '../engine/pack';
import { carousel } from './carousel';
import { closingTime } from './closing-time';
import { lockAndKey } from './lock-and-key';
import { menagerie } from './menagerie';
import { mudflats } from './mudflats';
import { theVault } from './the-vault';
import { trafficCircles } from './traffic-circles';
import { twoShores } from './two-shores';

/** Six mazes with one idea each, then two that combine them. */
export const twistsCampaign: Pack = {
  title: 'Twists',
  blurb:
    'For when you know the chase by heart. Each maze bends one rule, with teleporters, one-way streets, mud, keys or a clock, and the last two mix them.',
  lives: 5,
  levels: [
    twoShores,
    trafficCircles,
    mudflats,
    lockAndKey,
    menagerie,
    closingTime,
    carousel,
    theVault,
  ],
};
