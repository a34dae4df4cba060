import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { countOf, mazesOf } from './own-mazes';

const levels = mazesOf('rush');

export const rush: RuleSet = {
  ...classic,
  id: 'rush',
  revision: 2,
  name: 'Rush',
  summary: `${countOf(levels)} at a sprint, with no let-up.`,
  rule: {
    always: 'Everyone is fast, and the chase has no breaks.',
    eaten: 'An eaten ghost reappears in a far corner.',
  },
  levels,
  lastLevel: levels.length,
  extraLifeAt: null,
  fruit: null,
  ghosts: [
    { id: 'red', personality: 'chaser', corner: 'top-right' },
    { id: 'yellow', personality: 'lost', corner: 'top-left' },
    { id: 'blue', personality: 'ambusher', corner: 'bottom-right' },
    { id: 'pink', personality: 'wanderer', corner: 'bottom-left' },
  ],
  speeds: { pacman: 8.5, ghost: 7.75, eaten: 16 },
  cycle: { seconds: [], repeats: false },
  behaviours: { ...classic.behaviours, eaten: 'banish' },
  energizerLook: 'can',
  energizerSeconds: 4.5,
  flashSeconds: 1.5,
  ghostEatenSeconds: 0,
};
