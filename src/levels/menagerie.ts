import type { Level } from '../engine/level';

/** Caged ghosts: every cage must be opened for its dots, and the player picks the order. */
export const menagerie: Level = {
  name: 'Menagerie',
  message: 'Every key lets a ghost out. Clear the park before you open the cages.',
  parSeconds: 60,
  colors: { wall: '#2fe0b0', dot: '#ffeccc', background: '#041412' },
  ghosts: [
    {
      id: 'orange',
      personality: 'wanderer',
      corner: 'bottom-left',
      name: 'Sloth',
      color: '#d9a566',
      speed: 0.7,
    },
    { id: 'pink', personality: 'ambusher', corner: 'top-left', name: 'Lynx', color: '#ffe08a' },
    { id: 'cyan', personality: 'chaser', corner: 'bottom-right', name: 'Wolf', color: '#a9bcdc' },
    { id: 'red', personality: 'chaser', corner: 'top-right', name: 'Keeper' },
  ],
  map: [
    '#########################',
    '#..G..###...G...###..G..#',
    '#.###.###.#####.###.###.#',
    '#.###.###.#####.###.###.#',
    '#..o..###...o...###..o..#',
    '#A###A###B#####B###C###C#',
    '#.......................#',
    '#.###.####.###.####.###.#',
    '#.###.      G      .###.#',
    '#.###.######-######.###.#',
    '=.....####     ####.....=',
    '#.###.#############.###.#',
    '#.###.      F      .###.#',
    '#.###.####.###.####.###.#',
    '#.......................#',
    '#.#####.####.####.#####.#',
    '#a#####.####b####.#####c#',
    '#.#####.####.####.#####.#',
    '#...........P...........#',
    '#########################',
  ],
};
