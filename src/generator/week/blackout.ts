import { MAX_SEED, randomBelow, randomItem } from '../../engine/random';
import { generateMap } from '../generate';
import type { Weekday } from './twist';

/** Thursday: the usual maze and ghosts, in the dark. */
export const blackout: Weekday = {
  name: 'Blackout',
  rule: 'Eat every dot in the dark, where only their eyes give the ghosts away.',
  tip: 'The maze is the same on both sides. Sweep it in order, and leave no dot behind.',
  build(rng) {
    const [width, height] = [randomItem(rng, [23, 25]), randomItem(rng, [22, 24])];
    return {
      light: 6,
      parSeconds: 90,
      colors: { background: '#000', wall: '#ffb347', dot: '#fff' },
      art: { energizer: '💡' },
      ghosts: [
        { id: 'red', personality: 'chaser' },
        { id: 'pink', personality: 'ambusher' },
        { id: 'cyan', personality: 'flanker' },
        { id: 'orange', personality: 'shy' },
      ],
      map: generateMap({ width, height, seed: randomBelow(rng, MAX_SEED) }),
    };
  },
};
