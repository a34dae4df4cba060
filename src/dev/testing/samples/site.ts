// Stands in for src/site.ts in tests.
import type { Pack } from '../../../engine/pack';
import type { Site } from '../../../formats/site';
import twists from './fixtures/twists.json';
import { ruleSetMazes } from './lists';

export const site: Site = {
  title: 'Gridchomp',
  storageName: 'gridchomp',
  colors: { background: '#070817', wall: '#3d7bff', dot: '#ffe3c2', accent: '#ffd23f' },
  packs: { classic: { title: 'Classic', levels: ruleSetMazes.classic }, twists: twists as Pack },
};
