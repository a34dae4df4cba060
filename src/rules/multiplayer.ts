import type { Game, Setup } from '../engine/game';
import { PACMAN_SEAT } from '../engine/events';
import type { Level } from '../engine/level';
import { versus } from './versus';

const ONE_ROUND = { ...versus, lastLevel: 1 };

/** A game for several players on any maze. It uses the rule set's ghosts, so that all have a seat. */
export function multiplayerSetup(level: Level, seed: number): Setup {
  return { rules: ONE_ROUND, level: { ...level, ghosts: undefined }, startLevel: 1, seed };
}

/** What to call a seat that no player holds. */
export function computerName({ ghosts }: Game, seat: number): string {
  return seat === PACMAN_SEAT ? 'the bot' : `the ${ghosts[seat - 1].role.id} ghost`;
}
