import type { RuleSet } from '../engine/rule-set';
import { versusMazes } from '../levels/lists';
import { classic } from './classic';

export const versus: RuleSet = {
  ...classic,
  id: 'versus',
  revision: 1,
  name: 'Versus',
  summary: 'Eater against ghosts that know the way.',
  levels: versusMazes,
  lastLevel: 1,
  extraLifeAt: null,
  fruit: null,
  ghosts: classic.ghosts.map((ghost) => ({ ...ghost, personality: 'chaser' })),
  speeds: { pacman: 7.5, ghost: 7.25, eaten: 14 },
  cycle: { seconds: [], repeats: false },
  behaviours: { ...classic.behaviours, hunting: 'shortest-path' },
  playersSteerGhosts: true,
};
