import type { RuleSet } from '../engine/rule-set';
import { classic } from './classic';
import { countOf, mazesOf } from './own-mazes';

const levels = mazesOf('marathon');

export const marathon: RuleSet = {
  ...classic,
  id: 'marathon',
  revision: 2,
  name: 'Marathon',
  summary: `${countOf(levels)}, no end, and energizers that fade.`,
  rule: {
    always: 'The levels never end.',
    energizerSeconds: 'Energizers fade with each one.',
    eaten: 'An eaten ghost is back in three seconds.',
  },
  levels,
  lastLevel: null,
  extraLifeAt: null,
  fruit: null,
  speeds: { ...classic.speeds, eaten: 12 },
  behaviours: { ...classic.behaviours, hunting: 'nearest', eaten: 'dash' },
};
