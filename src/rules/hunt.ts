import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { mazesOf } from './own-mazes';

const levels = mazesOf('hunt');

export const hunt: RuleSet = {
  ...classic,
  id: 'hunt',
  revision: 2,
  name: 'Hunt',
  summary: 'Ghosts whose next turn you can’t guess.',
  rule: {
    always: 'The chase has no breaks.',
    hunting: 'Ghosts close in by random routes.',
  },
  levels,
  lastLevel: levels.length,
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
