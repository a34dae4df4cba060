import type { Level } from '../../engine/level';
import { vent } from './art/scenery';
import { duck } from './art/toys';

/** The boss: each bar of soap is one bite, and the vents bite him too, so the fight can always be won. More soap lies behind his guards. */
export const theOctopusKing: Level = {
  name: 'The Octopus King',
  message:
    'King Grime wants Duck for his throne, and he has never had a bath. Let him come close, then grab soap and scrub! Hot vents scald you both. His guards keep the spare soap.',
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
    '#########E#########',
    '#  o#    Q    #o  #',
    '# # # ### ### # # #',
    '#oN A    x    B Uo#',
    '##### ### ### #####',
    '         o         ',
    '### # ### ### # ###',
    '#   #o### ###o#   #',
    '#a###    x    ###b#',
    '#   # ### ### #   #',
    '###      P      ###',
    '  ###############  ',
  ],
};
