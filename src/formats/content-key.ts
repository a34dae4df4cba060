// The names that scores and medals are kept under. They follow from what is played, so an edited
// maze starts afresh, and a renamed or repainted one doesn't. Stored records fix how they are made.
import { levelOf, type Setup } from '../engine/game';
import type { Level } from '../engine/level';
import { rulesOf } from '../engine/pack';
import { coveredPart, digest } from './replay/fingerprint';

export type Content = Pick<Setup, 'rules' | 'level' | 'pack'>;

/** A whole game: its rule set, of whatever revision, its mazes and its lives. */
export function gameKey(content: Content): string {
  const { id, levels, lives, lastLevel } = rulesOf(content);
  const mazes = content.level ? [content.level] : levels;
  return `${id}:${digest([mazes.map(playedPart), lives, lastLevel])}`;
}

/** One maze of a game. Its number counts, since speeds and points rise with it. */
export function mazeKey(content: Content, number: number): string {
  return `${content.rules.id}:${number}:${digest(playedPart(levelOf(content, number)))}`;
}

/** How many mazes of a game keep records. An endless game's later rounds don't. */
export function mazeCount(content: Content): number {
  const { lastLevel, levels } = rulesOf(content);
  return content.level ? 1 : (lastLevel ?? levels.length);
}

function playedPart(level: Level): unknown {
  const played = coveredPart({ ...level, version: undefined, rules: undefined }, 'levels');
  return [played, level.parSeconds];
}
