// The names that scores and medals are kept under. They follow from what is played, so an edited
// maze starts afresh, and a renamed or repainted one doesn't. Stored records fix how they are made.
import type { Level } from '../engine/level';
import { type Playable, rulesOf, levelOf, isOwnGame } from '../engine/setup';
import { coveredPart, digest } from './replay/fingerprint';

/** A whole game: its rule set, of whatever revision, its mazes and its lives. */
export function gameKey(game: Playable): string {
  const { id, levels, lives, lastLevel } = rulesOf(game);

  return `${id}:${digest([levels.map(playedPart), lives, lastLevel])}`;
}

/** One maze of a game. Its number counts, since speeds and points rise with it. */
export function mazeKey(game: Playable, number: number): string {
  return `${game.rules.id}:${number}:${digest(playedPart(levelOf(game, number)))}`;
}

/** How many mazes of a game keep records. An endless game's later rounds don't. */
export function mazeCount(game: Playable): number {
  const { lastLevel, levels } = rulesOf(game);
  return isOwnGame(game) ? (lastLevel ?? levels.length) : levels.length;
}

function playedPart(level: Level): unknown {
  const played = coveredPart({ ...level, version: undefined, rules: undefined }, 'levels');
  return [played, level.parSeconds];
}
