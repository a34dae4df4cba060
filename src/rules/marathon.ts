import type { RuleSet } from '../engine/rule-set';
import { marathonMazes } from '../levels/lists';
import { classic } from './classic';

export const marathon: RuleSet = {
  ...classic,
  id: 'marathon',
  revision: 1,
  name: 'Marathon',
  summary: 'One maze, no end, and energizers that fade.',
  levels: marathonMazes,
  lastLevel: null,
  extraLifeAt: null,
  fruit: null,
  speeds: { ...classic.speeds, eaten: 12 },
  behaviours: { ...classic.behaviours, hunting: 'nearest', eaten: 'dash' },
};
