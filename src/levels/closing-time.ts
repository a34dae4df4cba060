import type { Level } from '../engine/level';

/** The clock: only the aisles hold dots, so a tidy sweep makes it and wandering doesn't. */
export const closingTime: Level = {
  name: 'Closing Time',
  message: 'The shop shuts in 50 seconds. Sweep the aisles in order.',
  timeLimit: 50,
  parSeconds: 40,
  colors: { wall: '#ff6fae', dot: '#ffe9f3', background: '#170712' },
  ghosts: [{ id: 'pink' }, { id: 'cyan' }, { id: 'red' }],
  map: [
    '###########################',
    '###########G   G###########',
    '#############-#############',
    '#            G            #',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##o##.##.##.##.##.##o##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '=            F            =',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#o##.##.##.##.##.##.##.##o#',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#.##.##.##.##.##.##.##.##.#',
    '#            P            #',
    '###########################',
  ],
};
