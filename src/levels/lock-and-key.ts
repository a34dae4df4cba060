import type { Level } from '../engine/level';

/** Keys: the first lies in the player's path, and each wing holds the key to the next. */
export const lockAndKey: Level = {
  name: 'Lock and Key',
  message: 'A key opens every gate with its letter. Each wing hides the next key.',
  parSeconds: 45,
  colors: { wall: '#b48cff', dot: '#f3e8ff', background: '#0e0820' },
  ghosts: [{ id: 'pink' }, { id: 'orange' }, { id: 'red' }],
  map: [
    '#########################',
    '#....b####G   G####c....#',
    '#.###.######-######.###.#',
    '#.###.A     G     B.###.#',
    '#o###.#.#########.#.###o#',
    '#.###.#.#########.#.###.#',
    '#.###.#.#########.#.###.#',
    '#.....#.....o.....#.....#',
    '#.###.#.#########.#.###.#',
    '#.###.#.#########.#.###.#',
    '#.###.#.#########.#.###.#',
    '#.....A.a...P.....B.....#',
    '#C##### ######### #####C#',
    '#.##### ######### #####.#',
    '#.#####     F     #####.#',
    '#.#####################.#',
    '#...........o...........#',
    '#########################',
  ],
};
