import { map } from 'lodash-es';
import type { Level } from '../../engine/level';
import { gameHash } from '../../formats/game-link';
import { generateMap } from '../../generator/generate';
import { DOT, EMPTY, PACMAN } from '../../maze/tiles';
import { type Cost, costPerSecond } from './cpu';
import { type Figures, repeat, summarize, withPage } from './lab';

const TRAPS = 12;

/** A maze of the usual size. Dots in its top row give way to `trap`, and `boost` lies on the eater's first step. */
function mazeWith(trap: string, boost: string): string[] {
  let traps = 0;
  return generateMap({ width: 28, height: 31, seed: 1 }).map((row, y) =>
    y === 1
      ? row.replaceAll(DOT, () => (traps++ < TRAPS ? trap : DOT))
      : row.replace(new RegExp(`.${PACMAN}`), boost + PACMAN),
  );
}

const PLAIN: Level = { version: 1, map: mazeWith(EMPTY, EMPTY) };
const DARK: Level = {
  version: 1,
  map: mazeWith('x', '!'),
  light: 5,
  legend: {
    x: { deadly: 'pacman', pulse: [1, 2] },
    '!': { effect: 'fast', seconds: 60 },
  },
  cast: { red: { sight: 6 }, pink: { sight: 6 } },
};

/** A dark maze with traps, guards and a running effect, against the same maze plain. The two take turns. */
export async function measureDark(runs: number): Promise<Figures> {
  const costOf = (level: Level): Promise<Cost> =>
    withPage((page, url) => costPerSecond(page, url + gameHash(level)));
  const costs = await repeat(runs, async () => ({
    plain: await costOf(PLAIN),
    dark: await costOf(DARK),
  }));
  const both = (name: keyof Cost): string =>
    [map(costs, 'dark'), map(costs, 'plain')]
      .map((some) => summarize(map(some, name), 1))
      .join(' against ');
  const ratios = costs.map(({ dark, plain }) => dark.cpuMs / plain.cpuMs);
  return {
    'Dark maze, times the plain one': summarize(ratios, 2),
    'Dark maze, main thread, ms a second': both('cpuMs'),
    'Dark maze, restyles a second': both('restyles'),
    'Dark maze, layouts a second': both('layouts'),
  };
}
