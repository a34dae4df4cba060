import type { Level } from '../../engine/level';
import { vent } from './art/scenery';
import { duck } from './art/toys';

/** The boss: each bar of soap is one bite, and the vents bite him too, so the fight can always be won. */
export const theOctopusKing: Level = {
  name: 'The Octopus King',
  message:
    'The King wants Duck for his own bath, and he has never had one. Let him come close, grab soap, and scrub! Hot vents scald him too, and you.',
  goal: ['ghosts', 'exit'],
  speed: 0.75,
  parSeconds: 60,
  energizerSeconds: 3,
  walls: 'brick',
  colors: { wall: '#c9973a', background: '#2b0f35' },
  legend: {
    E: { name: 'Duck', exit: true, art: duck },
    x: { name: 'Hot vent', deadly: 'all', pulse: [1, 3], art: vent },
  },
  map: [
    '        ###        ',
    '  #######E#######  ',
    '###o     Q     o###',
    '#   ### ### ###   #',
    '# ###    x    ### #',
    '#     ### ###     #',
    '##### ### ### #####',
    '   o     o     o   ',
    '##### ### ### #####',
    '#     ### ###     #',
    '# ###    x    ### #',
    '#   ### ### ###   #',
    '###o     P     o###',
    '  ###############  ',
  ],
};
