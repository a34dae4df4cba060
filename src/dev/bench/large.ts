import { times } from 'lodash-es';
import type { Level } from '../../engine/level';
import { generateMap } from '../../generator/generate';
import { gameHash } from '../../formats/game-link';
import { type Figures, repeat, summarize, withPage } from './lab';
import { framesPerSecond } from './live-play';
import { millionsPerCpuSecond } from './ticks';

function generated(width: number, height: number): Level {
  return { version: 1, map: generateMap({ width, height, seed: 1 }) };
}

/** The largest maze there can be, against one of the usual size. */
export async function measureLarge(runs: number): Promise<Figures> {
  const [usual, large] = [generated(28, 31), generated(128, 128)];
  const [, ...ratios] = times(
    runs + 1,
    () => millionsPerCpuSecond(usual) / millionsPerCpuSecond(large),
  );
  const hash = gameHash(large);
  const frameRates = await repeat(runs, () =>
    withPage((page, url) => framesPerSecond(page, url + hash)),
  );
  return {
    '128 × 128, frames a second': summarize(frameRates, 1),
    '128 × 128, a tick against 28 × 31': summarize(ratios, 2),
  };
}
