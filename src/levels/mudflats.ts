import type { Level } from '../engine/level';

/** Mud: two puddles, then energizers with mud on every side, and short cuts that aren't. */
export const mudflats: Level = {
  name: 'Mudflats',
  message: 'Mud halves your speed, but not theirs. Wade in with a head start.',
  parSeconds: 65,
  colors: { wall: '#8fd45a', dot: '#fdf5c9', background: '#0a1206' },
  ghosts: [{ id: 'red' }, { id: 'pink' }, { id: 'orange' }],
  map: [
    '#######################',
    '#.....................#',
    '#.##~##.###~###.##~##.#',
    '#.##~##.###~###.##~##.#',
    '#.~~o~~.###~###.~~o~~.#',
    '#.##~##.###~###.##~##.#',
    '#.##~##.###~###.##~##.#',
    '#......    G    ......#',
    '#.##### ###-### #####.#',
    '=...... #G   G# ......=',
    '#.##### ####### #####.#',
    '#......    F    ......#',
    '#.##~##.###~###.##~##.#',
    '#.##~##.###~###.##~##.#',
    '#.~~o~~.###~###.~~o~~.#',
    '#.##~##.###~###.##~##.#',
    '#.##~##.###~###.##~##.#',
    '#.....................#',
    '#.####.#########.####.#',
    '#o......~..P..~......o#',
    '#######################',
  ],
};
