// The names that scores and medals are kept under. They follow from what is played, so an edited
// maze starts afresh, and a renamed or repainted one doesn't. Changing a key loses stored records.
import { digest } from '../engine/digest';
import type { Level } from '../engine/level';
import type { RuleSet } from '../engine/rule-set';
import { type Playable, rulesOf, levelOf, isOwnGame } from '../engine/setup';
import { coveredLevel } from './replay/fingerprint';

/** The key of a whole game. It covers the rule set's id, the mazes and the lives, but not the revision. */
export function gameKey(game: Playable): string {
  const { id, levels, lives, lastLevel } = rulesOf(game);

  return `${id}:${digest([levels.map((level) => playedPart(level, game.rules)), lives, lastLevel])}`;
}

/** The key of one maze of a game. It includes the level's number, since speeds and points rise with that. */
export function mazeKey(game: Playable, number: number): string {
  return `${game.rules.id}:${number}:${digest(playedPart(levelOf(game, number), game.rules))}`;
}

/** How many of a game's mazes keep records. The later rounds of an endless game keep none. */
export function mazeCount(game: Playable): number {
  const { lastLevel, levels } = rulesOf(game);
  return isOwnGame(game) ? (lastLevel ?? levels.length) : levels.length;
}

function playedPart(level: Level, rules: RuleSet): unknown {
  const played = coveredLevel({ ...level, version: undefined, rules: undefined }, rules);
  return [played, level.parSeconds];
}
