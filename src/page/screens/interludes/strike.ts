import { type Actor, type Script, WINGS } from './script';

/** A ghost that stands at `x` until the ball comes, then flies off to `landing`. */
function pin(id: string, x: number, landing: number, height: number): Actor {
  const struck = 1.1 + x / 16;
  return {
    classes: `ghost ghost-${id}`,
    poses: [
      { at: 0, x, wears: 'looks-left' },
      { at: 0.85, wears: 'frightened' },
      { at: struck, easing: 'ease-out' },
      { at: struck + 0.35, x: (x + landing) / 2, y: height, turn: 250, easing: 'ease-in' },
      { at: struck + 0.7, x: landing, y: 0, turn: 450, easing: 'ease-out' },
      { at: struck + 0.8, y: 0.4, easing: 'ease-in', wears: 'flashing' },
      { at: struck + 0.9, y: 0 },
    ],
  };
}

/** The eater bowls an energizer at four ghosts who have lined up to wait for him. */
export const strike: Script = {
  title: 'Strike',
  stillAt: 1.5,
  actors: [
    pin('orange', 4.9, 5.4, 2.4),
    pin('cyan', 3.6, 3.4, 4.3),
    pin('pink', 2.3, 1.4, 3),
    pin('red', 1, -0.8, 4),
    {
      classes: 'energizer',
      poses: [
        { at: 0.65, x: -3.4, y: -0.2, scale: '1.4' },
        { at: 1.1, x: 0.4 },
        { at: 1.65, x: WINGS },
      ],
    },
    {
      classes: 'pacman',
      poses: [
        { at: 0.3, x: -4.8, wears: 'stopped', easing: 'ease-out' },
        { at: 0.55, x: -5.7, turn: -25, easing: 'ease-in' },
        { at: 0.65, x: -4.4, turn: 15, easing: 'ease-out' },
        { at: 0.9, x: -4, turn: 0 },
        { at: 1.45, easing: 'ease-out', wears: '' },
        { at: 1.65, y: 1.8, turn: -180, easing: 'ease-in' },
        { at: 1.85, y: 0, turn: -360, easing: 'ease-out' },
        { at: 2, y: 0.8, easing: 'ease-in' },
        { at: 2.15, y: 0 },
      ],
    },
  ],
  cues: [
    { at: 1.15, sound: 'gates-opened', rate: 1.5 },
    { at: 1.6, sound: 'extra-life' },
  ],
};
