import type { RuleSet } from '../engine/rule-set';
import { huntMazes } from '../levels/lists';
import { classic } from './classic';

export const hunt: RuleSet = {
  ...classic,
  id: 'hunt',
  revision: 1,
  name: 'Hunt',
  summary: 'Every ghost is on your trail, all the time.',
  levels: huntMazes,
  lastLevel: 1,
  extraLifeAt: null,
  fruit: null,
  ghosts: classic.ghosts.map((ghost) => ({ ...ghost, personality: 'chaser' })),
  cycle: { seconds: [], repeats: false },
  behaviours: {
    ...classic.behaviours,
    hunting: 'random-closer',
    frightened: 'random-farther',
    eaten: 'go-to-start',
  },
};
