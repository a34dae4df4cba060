import { MAX_SEED } from '../engine/random';
import { generateMap, isGeneratedSide, MIN_GENERATED_SIDE } from '../generator/generate';
import { addTwists } from '../generator/twists';
import { MAX_SIDE } from '../maze/limits';
import { printLines } from './io';
import { wholeNumber, wrongUsage } from './options';

export async function generate(flags: {
  seed?: string;
  size?: string;
  twists?: boolean;
}): Promise<void> {
  const seed =
    wholeNumber('--seed', flags.seed, 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED);
  const { size = '28x31' } = flags;
  const [, width, height] = (/^(\d+)[x×](\d+)$/i.exec(size) ?? []).map(Number);
  if (![width, height].every(isGeneratedSide)) {
    const sides = `${MIN_GENERATED_SIDE} to ${MAX_SIDE}`;
    throw wrongUsage(
      `--size takes a width and a height from ${sides}, as in 28x31, not "${size}".`,
    );
  }
  const map = generateMap({ width, height, seed });
  await printLines(flags.twists ? addTwists(map, seed) : map);
}
