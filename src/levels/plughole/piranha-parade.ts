import type { Level } from '../../engine/level';
import { soapDish } from './art/soap';

/** The train: every valve wakes a follower, so all of them are in line by the time that the soap is in reach. */
export const piranhaParade: Level = {
  name: 'Piranha Parade',
  message:
    'Out in the river, each valve wakes a piranha that follows your wake. Keep moving! Lead them all to the soap, then turn and scrub the whole line.',
  goal: 'ghosts',
  speed: 0.75,
  parSeconds: 30,
  walls: 'hedge',
  colors: { wall: '#4c9a3c', background: '#14465a' },
  legend: { '*': { name: 'Soap dish', effect: 'frighten', seconds: 5, art: soapDish } },
  map: [
    '###################',
    '#####f####f####f###',
    '#####v####v####v###',
    '#Ph..a.>..a....a..#',
    '###.########v####v#',
    '###^########a<f##.#',
    '###.########.####.#',
    '###a<f######....>.#',
    '###.#############.#',
    '###.#####f#####f>a#',
    '###^#####v#######.#',
    '###......a..<.....#',
    '###A###############',
    '###.............*h#',
    '###################',
  ],
};
