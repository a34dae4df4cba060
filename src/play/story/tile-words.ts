import { compact } from 'lodash-es';
import type { Effect, OwnTile, Side } from '../../maze/own-tiles';

const EFFECT_WORDS: Readonly<Record<Effect, string>> = {
  frighten: 'Lets you bite back',
  freeze: 'Freezes enemies',
  fast: 'A burst of speed',
  hide: 'Hides you',
  life: 'An extra life',
  time: 'More time',
};

const DEADLY_WORDS: Readonly<Record<Side, readonly [always: string, pulsing: string]>> = {
  pacman: ['Deadly to you', 'Deadly at times'],
  ghosts: ['Deadly to enemies', 'Deadly to enemies at times'],
  all: ['Deadly to all', 'Deadly to all at times'],
};

const BLOCK_WORDS: Readonly<Record<Side, string>> = {
  pacman: 'Only enemies pass',
  ghosts: 'Keeps enemies out',
  all: 'Blocks the way',
};

/** Says in a few words what a tile does, with what matters most first. It is '' for plain scenery. */
export function describeTile(tile: OwnTile): string {
  const { deadly, pulse, exit, take, effect, points, blocks } = tile;
  const { pacmanSpeed = 1, ghostSpeed = 1 } = tile;
  return compact([
    deadly && DEADLY_WORDS[deadly][pulse ? 1 : 0],
    exit && 'The way out',
    take === 'needed' && 'Must be taken',
    effect && EFFECT_WORDS[effect],
    take === 'optional' && !effect && describePoints(points),
    blocks && BLOCK_WORDS[blocks],
    pacmanSpeed !== 1 && (pacmanSpeed > 1 ? 'Speeds you up' : 'Slows you down'),
    ghostSpeed !== 1 && (ghostSpeed > 1 ? 'Speeds enemies up' : 'Slows enemies down'),
  ]).join('. ');
}

function describePoints(points = 0): string {
  if (points === 0) return 'Yours to take';
  return points === 1 ? 'Worth 1 point' : `Worth ${points} points`;
}
