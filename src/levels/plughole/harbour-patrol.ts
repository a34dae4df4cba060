import type { Level } from '../../engine/level';
import { pearl } from './art/finds';

/** Stealth: the sharks outswim the hero, who hops from kelp to kelp behind their backs. */
export const harbourPatrol: Level = {
  name: 'Harbour Patrol',
  message:
    'No toys allowed in the harbour! The sharks are faster than you, but they cannot see into kelp. Let each one pass, then slip out for the pearls.',
  goal: ['dots', 'exit'],
  speed: 0.6,
  parSeconds: 45,
  walls: 'brick',
  colors: { wall: '#71809b', background: '#0f2f4d' },
  legend: { $: { name: 'Pearl', take: 'needed', points: 200, art: pearl } },
  map: [
    '###################',
    '#####h######h##h###',
    '#Ph     h         #',
    '### ### #S####### #',
    '###$### # ####### #',
    '###   S #   $    S#',
    '###########h###h###',
    '###h#####h#####h###',
    '#$                #',
    '# #### ##### #### #',
    '# ###h$#####$h### #',
    '# #### ##### #### #',
    '#  S      S    S  #',
    '#h#######h#########',
    '#E#################',
    '###################',
  ],
};
