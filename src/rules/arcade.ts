import type { Cycle, RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { percent } from './mechanics/quirks/machine';
import { mazesOf } from './own-mazes';

const ONE_TICK = 1 / 60;
const first: Cycle = { seconds: [7, 20, 7, 20, 5, 20, 5], repeats: false };
const early: Cycle = { seconds: [7, 20, 7, 20, 5, 1033, ONE_TICK], repeats: false };
const late: Cycle = { seconds: [5, 20, 5, 20, 5, 1037, ONE_TICK], repeats: false };

const levels = mazesOf('arcade');

export const arcade: RuleSet = {
  ...classic,
  id: 'arcade',
  revision: 2,
  name: 'Arcade',
  summary: 'Endless, by the rules of the 1980 machine.',
  rule: {
    always: 'The levels never end.',
    quirks: 'Dots slow you down, and ghosts turn round without warning.',
  },
  levels,
  lastLevel: null,
  speeds: {
    pacman: [
      80, 90, 90, 90, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100,
      100, 90,
    ].map(percent),
    energized: [90, 95, 95, 95, 100].map(percent),
    ghost: [75, 85, 85, 85, 95].map(percent),
    frightened: [50, 55, 55, 55, 60].map(percent),
    tunnel: [40, 45, 45, 45, 50].map(percent),
    house: percent(40),
    eaten: percent(160),
  },
  cycle: [first, early, early, early, late],
  behaviours: {
    ...classic.behaviours,
    hunting: 'nearest',
    frightened: 'random-clockwise',
    quirks: [
      'eating-pauses',
      'leave-sideways',
      'reversals',
      'plan-ahead',
      'odd-targets',
      'final-sprint',
      'dot-counters',
      'hurried-eyes',
    ],
  },
  energizerSeconds: [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0],
  flashSeconds: 128 * ONE_TICK,
  ghostEatenSeconds: 1,
  fruit: {
    kinds: [
      'cherries',
      'strawberry',
      'peach',
      'peach',
      'apple',
      'apple',
      'grapes',
      'grapes',
      'comet',
      'comet',
      'bell',
      'bell',
      'key',
    ],
    points: [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000],
    choice: 'by-level',
    place: 'fruit-spot',
    appears: [{ share: 70 / 244 }, { share: 170 / 244 }],
    staysSeconds: [9, 10],
  },
};
