import type { Level } from '../../engine/level';
import { generateMap } from '../../generator/generate';
import type { Effect } from '../../maze/own-tiles';
import { DOT, EMPTY, PACMAN } from '../../maze/tiles';
import { compareCosts } from './cpu';
import type { Figures } from './lab';

const TRAPS = 12;

/** A maze of the usual size. Dots in its top row give way to `trap`, and `thing` lies on the eater's first step. */
function mazeWith(trap: string, thing: string): string[] {
  let traps = 0;
  return generateMap({ width: 28, height: 31, seed: 1 }).map((row, y) =>
    y === 1
      ? row.replaceAll(DOT, () => (traps++ < TRAPS ? trap : DOT))
      : row.replace(new RegExp(`.${PACMAN}`), thing + PACMAN),
  );
}

const PLAIN: Level = { version: 1, map: mazeWith(EMPTY, EMPTY) };

function darkWith(effect: Effect, trap = EMPTY): Level {
  return {
    version: 1,
    map: mazeWith(trap, '!'),
    light: 5,
    legend: {
      x: { deadly: 'pacman', pulse: [1, 2] },
      '!': { take: 'optional', effect, seconds: 60 },
    },
  };
}

const LEVELS: Record<string, Level> = {
  'Dark, times a plain maze': { ...PLAIN, light: 5 },
  'Dark with `hide`, times plain': darkWith('hide'),
  'Dark with `fast`, times plain': darkWith('fast'),
  'The same with traps and guards': {
    ...darkWith('fast', 'x'),
    cast: { red: { sight: 6 }, pink: { sight: 6 } },
  },
};

/** The main thread's time in some dark mazes, against the same maze plain. */
export function measureDark(runs: number): Promise<Figures> {
  return compareCosts(PLAIN, LEVELS, runs);
}
