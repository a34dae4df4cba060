import { union } from 'lodash-es';
import { ADDED_SOUNDS } from './added-sounds';

/** Every copy of Gridchomp accepts these names, even a fork that has deleted some of the files. */
const STOCK_SOUNDS = [
  ...['dot', 'energizer', 'exit-opened', 'extra-life', 'fast', 'freeze'],
  ...['frighten', 'fruit', 'gates-opened', 'ghost-bitten', 'ghost-eaten', 'ghost-woke'],
  ...['hide', 'key', 'level-cleared', 'life-lost', 'lose', 'mud'],
  ...['one-way', 'siren', 'spotted', 'start', 'teleport', 'thing'],
  ...['time-added', 'time-low', 'time-up', 'trapped', 'traps-fired', 'win'],
];

/** The names that a tile's `sound` may have: the files in audio/, without their extensions. */
export const SOUNDS: readonly string[] = union(STOCK_SOUNDS, ADDED_SOUNDS);
