import { type Actor, type Script, WINGS } from './script';

const GHOST_HEIGHT = 1.3;

/** A ghost on the others' shoulders, who hits the wall and falls back to `landing`. */
function rider(id: string, storey: number, landing: number): Actor {
  const y = storey * GHOST_HEIGHT;
  const down = 1.35 + storey / 10;
  return {
    classes: `ghost ghost-${id}`,
    poses: [
      { at: 0.25, x: -WINGS - storey / 4, y, wears: 'looks-right' },
      { at: 1, x: -1.25 },
      { at: 1.06, x: -1.1, wears: 'flashing', easing: 'ease-out' },
      { at: 1.2, x: -1.7, y: y + 0.3, turn: -30, easing: 'ease-in' },
      { at: down, x: landing, y: 0, turn: -90 },
    ],
  };
}

/** Four ghosts give chase as a tower, and only the bottom one fits under a wall. */
export const lowBridge: Script = {
  title: 'Low bridge',
  stillAt: 0.98,
  actors: [
    { classes: 'beam', poses: [{ at: 0, y: 1.5 }] },
    rider('cyan', 3, -5.6),
    rider('pink', 2, -4),
    rider('red', 1, -2.4),
    {
      classes: 'ghost ghost-orange',
      poses: [
        { at: 0.25, x: -WINGS, wears: 'looks-right' },
        { at: 1.25, x: 1.3, easing: 'ease-out' },
        { at: 1.4, x: 2, wears: 'looks-up' },
        { at: 1.6, wears: 'looks-right' },
        { at: 1.75, wears: 'frightened', easing: 'ease-out' },
        { at: 1.85, y: 0.7, easing: 'ease-in' },
        { at: 1.95, y: 0, x: 1.4 },
        { at: 2.4, x: -WINGS },
      ],
    },
    {
      classes: 'pacman',
      poses: [
        { at: 0.25, x: 3 - WINGS },
        { at: 1.2, x: 4, easing: 'ease-out' },
        { at: 1.35, x: 4.6, wears: 'stopped' },
        { at: 1.55, wears: 'faces-left stopped', easing: 'ease-out' },
        { at: 1.8, scale: '1.7', y: 0.5, x: 4.2, wears: 'faces-left' },
        { at: 1.95, easing: 'ease-in' },
        { at: 2.4, x: 1.8 },
      ],
    },
  ],
  cues: [
    { at: 1, sound: 'gates-opened', rate: 0.8 },
    { at: 1.8, sound: 'teleport', rate: 1.3 },
  ],
};
