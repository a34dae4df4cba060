import { isOwnGame, type Playable } from '../../engine/setup';
import { gameKey } from '../content-key';
import type { Replay } from './replay';

/**
 * A best run outlasts a change to its game's names, look or story. This gives it those of the game
 * as it is now, so that a challenge doesn't send a friend an old version.
 */
export function inLookOf(game: Playable, replay: Replay): Replay {
  const { setup } = replay;
  const isSamePlay = !isOwnGame(game) && gameKey(game) === gameKey(setup);
  return isSamePlay ? { ...replay, setup: { ...setup, pack: game.pack } } : replay;
}
