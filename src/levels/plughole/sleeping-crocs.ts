import type { Level } from '../../engine/level';
import { coin } from './art/finds';

/** Sleepers: the coins keep clear of them all, but the one before the exit has to be woken and led away. */
export const sleepingCrocs: Level = {
  name: 'Sleeping Crocs',
  message:
    'Crocodiles doze in the sewer. Collect the coins, and turn back before the shaded water. One croc blocks the way out: wake it, and lead it off.',
  goal: ['dots', 'exit'],
  speed: 0.75,
  parSeconds: 45,
  walls: 'brick',
  colors: { wall: '#96513f', background: '#15261f' },
  ghosts: [
    { id: 'croc', asleep: 3 },
    { id: 'crab', personality: 'wanderer', speed: 0.5 },
  ],
  art: { dot: coin },
  map: [
    '###################',
    '#P....#....    K F#',
    '# ###.#.###.##### #',
    '# ###.......##### #',
    '# #####.###.....  #',
    '#K    ..#E#.#####.#',
    '# #####.#.#.##### #',
    '# #####.#G#.   K  #',
    '#  .....# #.##### #',
    '#.#####.# #.##### #',
    '#.#####.   .##### #',
    '# #####.###.##### #',
    '#   K   .........G#',
    '###################',
  ],
};
