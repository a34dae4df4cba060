import type { Level } from '../engine/level';

/** Arrows: the start leads onto a quiet circle, and the last one runs round the ghosts' house. */
export const trafficCircles: Level = {
  name: 'Traffic Circles',
  message: 'Nobody goes against an arrow, so nothing meets you head-on.',
  parSeconds: 60,
  colors: { wall: '#ffb13d', dot: '#fff6e0', background: '#140d06' },
  map: [
    '#######################',
    '#o.>...............<.o#',
    '#.###.###.###.###.###.#',
    '#^###v###.###.###v###^#',
    '#.###.###.###.###.###.#',
    '#..<...............>..#',
    '#.#####.#######.#####.#',
    '#.#####  < G <  #####.#',
    '#.##### ###-### #####.#',
    '=...... #G G G# ......=',
    '#.##### ####### #####.#',
    '#.#####  > F >  #####.#',
    '#.#####.#######.#####.#',
    '#..>...............<..#',
    '#.###.###.###.###.###.#',
    '#^###v###.###.###v###^#',
    '#.###.###.###.###.###.#',
    '#..<.......P.......>..#',
    '#.#####.#######.#####.#',
    '#.#####.#######.#####.#',
    '#o...................o#',
    '#######################',
  ],
};
