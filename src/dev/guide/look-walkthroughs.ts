import { after, ROUND, type Walkthrough } from './walkthroughs';

/** A look changes nothing in play, so most of these only have to be under way. */
const eating = (route: string, pictureAt = 8): Walkthrough => ({
  route,
  acts: after('dot'),
  pictureAt,
});

/** How to win each example of docs/look.md without losing a life, by the name of its picture. */
export const LOOK_WALKTHROUGHS: Readonly<Record<string, Walkthrough>> = {
  emoji: eating(ROUND),
  pixels: eating('right'),
  frames: eating('right'),
  ghosts: { route: 'down right', acts: after('energizer'), pictureAt: 14 },
  tiles: { route: '3.1 right', acts: after('traps-fired'), pictureAt: 90 },
  solid: eating(ROUND),
  brick: eating(ROUND),
  hedge: eating(ROUND),
  'wall-picture': eating(ROUND),
  colours: eating(ROUND),
  blurb: { ...eating('right'), screen: 'title' },
  ending: { ...eating('right'), screen: 'victory' },
};
