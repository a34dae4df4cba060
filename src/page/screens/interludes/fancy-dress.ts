import { type Actor, type Script, WINGS } from './script';

const MARCH = 5.5;
const HALT = 1;

/** A ghost who marches to `x`, looks round at the eater, jumps and gives chase. */
function marcher(id: string, x: number): Actor {
  return {
    classes: `ghost ghost-${id}`,
    poses: [
      { at: 0.1, x: x - MARCH, wears: 'looks-right' },
      { at: HALT, x },
      { at: 1.25, wears: 'looks-left' },
      { at: 1.5 + x / 40, easing: 'ease-out' },
      { at: 1.62 + x / 40, y: 1.1, easing: 'ease-in' },
      { at: 1.74 + x / 40, y: 0, easing: 'ease-in' },
      { at: 2.4, x: x - 13 },
    ],
  };
}

/** The eater marches behind the ghosts under a sheet, until he sneezes it off. */
export const fancyDress: Script = {
  title: 'Fancy dress',
  stillAt: 1.4,
  actors: [
    marcher('red', 4.2),
    marcher('pink', 2.4),
    marcher('cyan', 0.6),
    {
      classes: 'pacman',
      poses: [
        { at: 0.1, x: -1.6 - MARCH, y: -0.05, scale: '0.9' },
        { at: 0.8, x: -2.6, wears: 'stopped' },
        { at: HALT, x: -1.8 },
        { at: 1.1, x: -2.2, y: 0, scale: '1' },
        { at: 1.45, wears: 'faces-up stopped' },
        { at: 1.65, wears: 'faces-left', easing: 'ease-in' },
        { at: 2, x: -WINGS },
      ],
    },
    {
      classes: 'ghost sheet',
      poses: [
        { at: 0.1, x: -1.6 - MARCH, y: 0.45, scale: '1.15', wears: 'looks-right' },
        { at: 0.8, x: -2.6, wears: 'looks-up' },
        { at: HALT, x: -1.8, turn: -20, scale: '1.3', easing: 'ease-out' },
        { at: 1.3, x: -2.4, y: 4, turn: 25, scale: '1.15', easing: 'ease-in-out' },
        { at: 1.7, x: -1, y: 3.3, turn: -20, easing: 'ease-in-out' },
        { at: 2.1, x: -2, y: 1.6, turn: 15, easing: 'ease-in-out' },
        { at: 2.4, x: -1.4, y: 0, turn: 0, scale: '1.15' },
      ],
    },
  ],
  cues: [
    { at: HALT, sound: 'teleport', rate: 1.6 },
    { at: 1.5, sound: 'time-up' },
  ],
};
