import type { Level } from '../../engine/level';
import { glow } from './art/finds';

/** The dark: a trail of plankton leads down through three caves, with more anglerfish in each. */
export const theDeep: Level = {
  name: 'The Deep',
  message:
    'Down here your lamp is all the light there is. Follow the glowing plankton to the bottom, and watch for eyes. Kelp is still safe.',
  goal: 'exit',
  light: 4,
  speed: 0.7,
  parSeconds: 30,
  walls: 'solid',
  colors: { wall: '#3f5f8a', background: '#060b1c' },
  art: { dot: glow },
  map: [
    '#################',
    '#P....###.....###',
    '#####.....###h###',
    '#############.###',
    '#a..... L ....  #',
    '#.#### ###.#### #',
    '#....   ......  #',
    '####A############',
    '####h############',
    '#   .   L  .....#',
    '# ##.## ###.###.#',
    '# ##....# L.###b#',
    '#    ##.# #.###.#',
    '# ## ##.....###.#',
    '#  L    ###  ...#',
    '#############B###',
    '#############h###',
    '#c..L.........  #',
    '#.### ### ### # #',
    '#.......  L     #',
    '# #####.# ##### #',
    '#   L  ...      #',
    '#########C#######',
    '        #E#      ',
    '        ###      ',
  ],
};
