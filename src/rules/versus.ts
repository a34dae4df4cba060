import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { mazesOf } from './own-mazes';

const levels = mazesOf('versus');

export const versus: RuleSet = {
  ...classic,
  id: 'versus',
  revision: 2,
  name: 'Versus',
  summary: 'Every ghost takes the shortest way to you.',
  rule: {
    always: 'The chase has no breaks.',
    hunting: 'Ghosts that no player steers take the shortest way.',
  },
  levels,
  lastLevel: levels.length,
  extraLifeAt: null,
  fruit: null,
  ghosts: classic.ghosts.map((ghost) => ({ ...ghost, personality: 'chaser' })),
  speeds: { pacman: 7.5, ghost: 7.25, eaten: 14 },
  cycle: { seconds: [], repeats: false },
  behaviours: { ...classic.behaviours, hunting: 'shortest-path' },
  playersSteerGhosts: true,
};
