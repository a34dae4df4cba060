import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { mazesOf } from './own-mazes';

const levels = mazesOf('orchard');
/** Fewer mazes than this take turns. */
const lastLevel = Math.max(4, levels.length);

export const orchard: RuleSet = {
  ...classic,
  id: 'orchard',
  revision: 2,
  name: 'Orchard',
  summary: `${lastLevel === 4 ? 'Four' : lastLevel} levels of fruit. You turn at walls.`,
  rule: {
    atWall: 'At a wall you turn without a press.',
    always: 'Fruit can appear anywhere, so catch it before it goes.',
  },
  levels,
  lastLevel,
  extraLifeAt: null,
  ghosts: [
    { id: 'red', personality: 'chaser', corner: 'top-right' },
    { id: 'pink', personality: 'ambusher', lookAhead: 2, corner: 'top-left' },
    { id: 'blue', personality: 'flanker', lookAhead: 0, corner: 'bottom-right' },
    { id: 'orange', personality: 'skittish', corner: 'bottom-left' },
  ],
  behaviours: { ...classic.behaviours, frightened: 'random-farther', atWall: 'turn' },
  fruit: {
    kinds: ['cherries', 'strawberry', 'peach', 'apple', 'grapes', 'lemon', 'pear', 'melon'],
    points: [200, 500, 1000, 2000],
    choice: 'drawn',
    place: 'free-cell',
    appears: [{ seconds: 8 }, { seconds: 8 }],
    staysSeconds: [10, 10],
  },
};
