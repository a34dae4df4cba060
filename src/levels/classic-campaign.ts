import type { Pack } from '../engine/pack';
import { brickwork } from './brickwork';
import { citadel } from './citadel';
import { crossroads } from './crossroads';
import { firstBite } from './first-bite';
import { hourglass } from './hourglass';
import { pinwheel } from './pinwheel';
import { ripples } from './ripples';
import { serpent } from './serpent';

/** The mazes of the rule set `classic`. `npm run bench -- difficulty` checks their order. */
export const classicCampaign: Pack = {
  title: 'Classic',
  blurb:
    'The pure chase: four ghosts, each with its own way of hunting you. Learn their habits, turn the tables, and keep up as every maze gets faster.',
  levels: [firstBite, pinwheel, ripples, crossroads, serpent, brickwork, hourglass, citadel],
};
