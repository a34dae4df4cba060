import { type Script, WINGS } from './script';

/** A ghost dangles an energizer as bait. The eater jumps for it, and reels the ghost in. */
export const goneFishing: Script = {
  title: 'Gone fishing',
  stillAt: 0.95,
  actors: [
    {
      classes: 'line',
      poses: [
        { at: 0.7, y: 0, scale: '1 4.2', easing: 'ease-out' },
        { at: 0.82, y: 2.2, scale: '1 2' },
        { at: 1.25, easing: 'ease-in' },
        { at: 1.45, y: 0, scale: '1 3.4' },
        { at: 1.6, scale: '1 3.9', easing: 'ease-in' },
        { at: 1.8, scale: '1 0' },
      ],
    },
    {
      classes: 'energizer',
      poses: [
        { at: 0.7, y: 0, easing: 'ease-out' },
        { at: 0.82, y: 2.2 },
        { at: 1.2 },
        { at: 1.25, scale: '0' },
      ],
    },
    {
      classes: 'ghost ghost-red',
      poses: [
        { at: 0, y: 4.2, wears: 'looks-left' },
        { at: 0.7, wears: 'looks-down' },
        { at: 0.85, turn: -14 },
        { at: 1, turn: 14 },
        { at: 1.15, turn: -10 },
        { at: 1.25, turn: 0, wears: 'frightened', easing: 'ease-in' },
        { at: 1.45, y: 3.4 },
        { at: 1.6, y: 3.9, easing: 'ease-in' },
        { at: 1.8, y: 0.2, wears: 'eaten looks-down', easing: 'ease-out' },
        { at: 2.05, y: 2, wears: 'eaten looks-right' },
        { at: 2.4, y: 2.6 },
      ],
    },
    {
      classes: 'pacman',
      poses: [
        { at: 0.2, x: -WINGS },
        { at: 0.75, x: -0.7, easing: 'ease-out' },
        { at: 0.88, x: 0, wears: 'faces-up stopped' },
        { at: 1.05, scale: '1.25 0.75', y: -0.2, easing: 'ease-out', wears: 'faces-up' },
        { at: 1.25, scale: '1', y: 2.1, easing: 'ease-in' },
        { at: 1.45, y: 0 },
        { at: 1.78 },
        { at: 1.86, scale: '1.5', y: 0.35, wears: '' },
        { at: 1.98, scale: '1.25', y: 0.2, easing: 'ease-in' },
        { at: 2.4, x: WINGS },
      ],
    },
  ],
  cues: [
    { at: 1.25, sound: 'fruit' },
    { at: 1.75, sound: 'ghost-eaten' },
  ],
};
