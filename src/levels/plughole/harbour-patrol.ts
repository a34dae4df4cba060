import type { Level } from '../../engine/level';
import { pearl } from './art/finds';

/** Stealth: the hero hops from kelp to kelp behind the sharks. The valve opens a short cut for later lives. */
export const harbourPatrol: Level = {
  name: 'Harbour Patrol',
  message:
    'No toys in the harbour! A shark that sees you is faster than you, but it cannot see into kelp. Let each one pass, then slip out behind it for the pearls.',
  goal: ['dots', 'exit'],
  speed: 0.6,
  parSeconds: 45,
  walls: 'brick',
  colors: { wall: '#71809b', background: '#0f2f4d' },
  ghosts: [
    { id: 'shark', personality: 'wanderer', speed: 0.9 },
    { id: 'shark', personality: 'wanderer', speed: 0.9 },
  ],
  legend: { $: { name: 'Pearl', take: 'needed', points: 200, art: pearl } },
  map: [
    '###################',
    '#####h#hhh###h#h###',
    '#Ph     #         #',
    '#A# ### #S#####h# #',
    '# #$### # #####h# #',
    '# #   S #   $    S#',
    '# #########h#hhh###',
    '#h###h#######h#####',
    '#              a  #',
    '#S####### ####### #',
    '#$h#####h$h#####h$#',
    '# ####### ####### #',
    '#                S#',
    '#h###h#######h#####',
    '#hhh###h#######h###',
    '###               #',
    '### ##h## ##h#### #',
    '###$    G     $ G #',
    '#################E#',
    '                ###',
  ],
};
