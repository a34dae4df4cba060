import type { Level } from '../../engine/level';
import { soapDish } from './art/soap';

/** The train: every valve wakes a follower, so all of them are in line by the time that the soap is in reach. */
export const piranhaParade: Level = {
  name: 'Piranha Parade',
  message:
    'The drain leads to a pond full of piranhas. Each valve that you turn wakes one, so keep moving! The last opens the grate. Lead them to the soap, then turn and scrub the whole line.',
  goal: 'ghosts',
  speed: 0.75,
  parSeconds: 35,
  walls: 'hedge',
  colors: { wall: '#4c9a3c', background: '#14465a' },
  legend: { '*': { name: 'Soap dish', effect: 'frighten', seconds: 6, art: soapDish } },
  map: [
    '    ###############',
    '  ###h*...........#',
    '  ###############.#',
    '  #...............#',
    '  #A###############',
    '  #......a..<.....#',
    '  #v#####^#######.#',
    '  #.##### ####f >a#',
    '  #.#####f#######.#',
    '  #a< f#####....>.#',
    '  #.########.####.#',
    '###v########a< f#.#',
    '###.########^####^#',
    '#Ph..a.>..a...a...#',
    '#####^####^###^####',
    '  ### #### ### ####',
    '  ###f####f###f##  ',
    '  ###############  ',
  ],
};
