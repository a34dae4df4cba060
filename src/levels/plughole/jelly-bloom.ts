import type { Level } from '../../engine/level';
import { jellyfish } from './art/scenery';

/** Traps: two kinds of jellyfish sting to two beats, and they sting the pufferfish too. */
export const jellyBloom: Level = {
  name: 'Jelly Bloom',
  message:
    'Her bubbles lead through a bloom of jellyfish. Cross each one while it is dim. They sting pufferfish too, so let one chase you into them.',
  speed: 0.75,
  parSeconds: 45,
  walls: 'solid',
  colors: { wall: '#e9806e', background: '#251a52' },
  legend: { j: { name: 'Jellyfish', deadly: 'all', pulse: [1, 2], art: jellyfish } },
  map: [
    '    #########    ',
    '  ###...U...###  ',
    '###...##.##...###',
    '#...####j####...#',
    '#.###.......###.#',
    '#..j..##.##..j..#',
    '#.###.##U##.###.#',
    '#.......F.......#',
    '#.###.#####.###.#',
    '#j###.##h##.###j#',
    '#.....##.##.....#',
    '###.####j####.###',
    '  #.....h.....#  ',
    '  ######.######  ',
    '     #Pj.j..#    ',
    '     ########    ',
  ],
};
