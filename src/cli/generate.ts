import { MAX_SEED } from '../engine/random';
import { generateMap, isGeneratedSide, MIN_GENERATED_SIDE } from '../generator/generate';
import { MAX_SIDE } from '../maze/limits';
import { parseOptions, wholeNumber, wrongUsage } from './options';
import { printLines } from './output';

const SIDES = `${MIN_GENERATED_SIDE} to ${MAX_SIDE}`;

export const HELP = `Usage: gridchomp generate [OPTIONS]

Prints a new map, with its walls mirrored left to right. The same options print the same map.

  --seed N    0 to ${MAX_SEED} (default: a random one)
  --size WxH  Width and height, each ${SIDES} (default: 28x31)`;

export async function run(args: string[]): Promise<void> {
  const { values } = parseOptions(args, { seed: 'string', size: 'string' });
  const seed =
    wholeNumber('--seed', values.seed, 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED);
  const { size = '28x31' } = values;
  const [, width, height] = (/^(\d+)[x×](\d+)$/i.exec(size) ?? []).map(Number);
  if (![width, height].every(isGeneratedSide)) {
    throw wrongUsage(
      `--size takes a width and a height from ${SIDES}, as in 28x31, not "${size}".`,
    );
  }
  await printLines(generateMap({ width, height, seed }));
}
