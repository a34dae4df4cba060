import type { Game } from '../engine/game';
import { PACMAN_SEAT } from '../engine/events';
import type { Level } from '../engine/level';
import type { Setup } from '../engine/setup';
import { versus } from './versus';

/** A game for several players on any maze. It uses the rule set's ghosts, so that all have a seat. */
export function multiplayerSetup(level: Level, seed: number): Setup {
  const pack = { levels: [{ ...level, ghosts: undefined }] };
  return { rules: versus, pack, startLevel: 1, seed };
}

/** What to call a seat that no player holds. */
export function computerName({ ghosts }: Game, seat: number): string {
  return seat === PACMAN_SEAT ? 'the bot' : `the ${ghosts[seat - 1].role.id} ghost`;
}
