import type { Level } from '../../engine/level';
import { plughole } from './art/scenery';

/** The basics: bubbles, soap and a way out, with two slow crabs. */
export const bathTime: Level = {
  name: 'Bath Time',
  message:
    'Duck has gone down the plughole! Pop every bubble, then dive after her. Crabs pinch, but soap lets you scrub them away.',
  goal: ['dots', 'exit'],
  speed: 0.8,
  parSeconds: 25,
  walls: 'solid',
  colors: { wall: '#e8f1f7', background: '#17698f' },
  legend: { E: { name: 'Plughole', exit: true, art: plughole } },
  ghosts: [
    { id: 'crab', speed: 0.5, corner: 'top-left' },
    { id: 'crab', speed: 0.5, corner: 'top-right' },
  ],
  map: [
    '  #############  ',
    '###...G...G...###',
    '#...##.###.##...#',
    '#.####.....####.#',
    '#o.....#E#.....o#',
    '#.####.###.####.#',
    '#...##..F..##...#',
    '###.##.###.##.###',
    '  #o......P...#  ',
    '  #############  ',
  ],
};
