import type { RuleSet } from '../engine/rule-set';
import { MECHANICS } from './mechanics/table';
import { countOf, mazesOf } from './own-mazes';

const levels = mazesOf('classic');

export const classic: RuleSet = {
  id: 'classic',
  revision: 2,
  name: 'Classic',
  summary: `${countOf(levels)} to clear, with fruit and an extra life.`,
  levels,
  lastLevel: levels.length,
  lives: 3,
  extraLifeAt: 10_000,
  points: { dot: 10, energizer: 50, ghost: 200 },
  ghosts: [
    { id: 'red', personality: 'chaser', corner: 'top-right' },
    { id: 'pink', personality: 'ambusher', corner: 'top-left' },
    { id: 'cyan', personality: 'flanker', corner: 'bottom-right' },
    { id: 'orange', personality: 'shy', corner: 'bottom-left' },
  ],
  speeds: {
    pacman: [7.5, 7.7, 7.9, 8.1, 8.3, 8.5, 8.7, 8.9],
    ghost: [7, 7.25, 7.5, 7.75, 8, 8.25, 8.5, 8.75],
    eaten: 16,
  },
  cycle: { seconds: [7, 20], repeats: true },
  behaviours: {
    hunting: 'priority',
    frightened: 'random',
    eaten: 'go-home',
    atWall: 'stop',
    quirks: [],
  },
  mechanics: MECHANICS,
  lateTurns: true,
  playersSteerGhosts: false,
  energizerLook: 'orb',
  energizerSeconds: [7, 6.5, 6, 5.5, 5, 4.5, 4, 3.5, 3, 2.5, 2, 1.5, 1, 0.5, 0],
  flashSeconds: 2,
  ghostEatenSeconds: 0.5,
  releaseSeconds: 3,
  keepsChain: false,
  hasPar: true,
  fruit: {
    kinds: ['cherries', 'strawberry', 'peach', 'apple', 'grapes', 'lemon', 'pear', 'melon'],
    points: [100, 300, 500, 700, 1000, 2000, 3000, 5000],
    choice: 'by-level',
    place: 'fruit-spot',
    appears: [{ share: 0.3 }, { share: 0.7 }],
    staysSeconds: [10, 10],
  },
};
