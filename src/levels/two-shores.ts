import type { Level } from '../engine/level';

/** Teleporters: the first is straight ahead and hops the river, and the outer two cross over. */
export const twoShores: Level = {
  name: 'Two Shores',
  message: 'A numbered pad carries you to its twin. Ghosts can follow.',
  parSeconds: 40,
  colors: { wall: '#35c9ff', dot: '#fff3d6', background: '#04121f' },
  ghosts: [{ id: 'red' }, { id: 'cyan' }, { id: 'orange' }],
  map: [
    '#####################',
    '#o.................o#',
    '#.###.#########.###.#',
    '#.###.    G    .###.#',
    '#.....####-####.....#',
    '#.###.##G   G##.###.#',
    '#.###.#########.###.#',
    '#.........F.........#',
    '###.######.######.###',
    '###2######1######3###',
    '#####################',
    '                     ',
    '#####################',
    '###3######1######2###',
    '###.######.######.###',
    '#...................#',
    '#.###.###.#.###.###.#',
    '#.###.....P.....###.#',
    '#.###.#.#####.#.###.#',
    '#o....#.......#....o#',
    '#####################',
  ],
};
