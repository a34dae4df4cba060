import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { mazesOf } from './own-mazes';

/** `npm run bench -- blitz` shows how a run builds with these numbers. */
export const blitz: RuleSet = {
  ...classic,
  id: 'blitz',
  revision: 1,
  name: 'Blitz',
  summary: 'Three minutes to score, faster and faster.',
  rule: {
    always: 'Clear a half, then eat the fruit to refill it. Outlast the clock to win.',
  },
  levels: mazesOf('blitz').slice(0, 1),
  lastLevel: 1,
  extraLifeAt: null,
  fruit: null,
  speeds: { pacman: 7.5, ghost: 5.8, eaten: 11 },
  energizerSeconds: 5,
  flashSeconds: 1.5,
  ghostEatenSeconds: 0,
  keepsChain: true,
  hasPar: false,
  scoreAttack: {
    seconds: 180,
    dotPoints: [10, 20, 30, 40, 50],
    dotStepSeconds: 25,
    speedUpPercent: 5,
    mostSpeedUps: 12,
    mostGhostPoints: 3200,
    fruitKinds: ['cherries', 'strawberry', 'peach', 'apple', 'grapes', 'lemon', 'pear', 'melon'],
    fruitPoints: 300,
    trails: [
      '03 04 24 23 44',
      '40 41 32 43 44',
      '01 00 20 21 40',
      '11 21 23 13 02 11',
      '00 20 24 04',
      '21 41 32 43 23 21',
      '20 00 11 02 13 04 24',
      '01 41 32 02 13 43',
    ],
    energizers: [1, 1, 1, 1, 2, 2, 3],
  },
};
