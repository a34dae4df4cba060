import type { RuleSet } from '../engine/rule-set';
import { orchardMazes } from '../levels/lists';
import { classic } from './classic';

export const orchard: RuleSet = {
  ...classic,
  id: 'orchard',
  revision: 1,
  name: 'Orchard',
  summary: 'Four levels of fruit. You turn at walls.',
  levels: orchardMazes,
  lastLevel: 4,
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
