import type { Level } from '../../engine/level';
import { jellyfish } from './art/scenery';

/** Traps: two jellyfish are crossed in peace, and the rest with pufferfish behind, whom they sting too. */
export const jellyBloom: Level = {
  name: 'Jelly Bloom',
  message:
    'Her bubbles lead through a bloom of jellyfish. Cross each one while it is dim. They sting pufferfish too, so let one chase you into them.',
  speed: 0.75,
  parSeconds: 45,
  walls: 'hedge',
  colors: { wall: '#e9806e', background: '#251a52' },
  ghosts: [
    { id: 'puffer', personality: 'wanderer' },
    'puffer',
    { id: 'puffer', personality: 'chaser' },
  ],
  legend: { j: { name: 'Jellyfish', deadly: 'all', pulse: [1, 2], art: jellyfish } },
  map: [
    '    #########    ',
    '  ###.......###  ',
    '###...##.##...###',
    '#...####j####...#',
    '#.###.......###.#',
    '#..j..##.##..j..#',
    '#.###.##.##.###.#',
    '#.......F.......#',
    '#.###.##-##.###.#',
    '#j###.#GGG#.###j#',
    '#.....#####.....#',
    '###.#########.###',
    '  #...........#  ',
    '  #########h###  ',
    '   #P..j..j.#    ',
    '   ##########    ',
  ],
};
