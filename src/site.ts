// What makes this copy of the game yours. The mazes are in src/levels/.
import type { Pack } from './engine/pack';
import { classicCampaign } from './levels/classic-campaign';
import { twistsCampaign } from './levels/twists-campaign';

export interface Site {
  /** The logo, the page's title and the installed app's name all follow from it. */
  readonly title: string;
  /** Starts the name of all that the browser stores. Sites on one origin need different ones. */
  readonly storageName: string;
  /** CSS colours. A level's own `colors` win over these. */
  readonly colors: Readonly<Record<'background' | 'wall' | 'dot' | 'accent', string>>;
  /** The games that the title screen offers, by the id that `?pack=` takes. Enter starts the first. */
  readonly packs: Readonly<Record<string, Pack>>;
}

export const site: Site = {
  title: 'Gridchomp',
  storageName: 'gridchomp',
  colors: { background: '#070817', wall: '#3d7bff', dot: '#ffe3c2', accent: '#ffd23f' },
  packs: { classic: classicCampaign, twists: twistsCampaign },
};
