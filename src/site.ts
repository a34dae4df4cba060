// What makes this copy of the game yours. The mazes are in src/levels/. See docs/fork.md.
import type { Site } from './formats/site';
import { classicCampaign } from './levels/classic-campaign';
import { plugholeCampaign } from './levels/plughole/plughole-campaign';
import { twistsCampaign } from './levels/twists-campaign';

export const site: Site = {
  // The logo, the page's title and the installed app's name all follow from it.
  title: 'Gridchomp',
  // Starts the name of all that the browser stores. Sites on one origin need different ones.
  storageName: 'gridchomp',
  // Hex colours or CSS colour names. A level's own `colors` win over these.
  colors: { background: '#070817', wall: '#3d7bff', dot: '#ffe3c2', accent: '#ffd23f' },
  // The games that the title screen offers, by the id that `?pack=` takes. Enter starts the first.
  packs: { classic: classicCampaign, twists: twistsCampaign, plughole: plugholeCampaign },
};
