import type { Level, LevelGhost } from '../../engine/level';
import type { Seeded } from '../../engine/random';

export interface DailyTwist {
  readonly name: string;
  /** One sentence that says how the day is won. */
  readonly rule: string;
}

/** Four ghosts with one id, who hunt as the usual four do. They start on the map's `G` cells. */
export function fourHunters(id: string): LevelGhost[] {
  const personalities = ['chaser', 'ambusher', 'flanker', 'shy'] as const;
  return personalities.map((personality) => ({ id, personality }));
}

/**
 * One weekday's twist. Scores are ranked on what it builds, so nothing in this folder may change
 * the level of a released date. No twist may bring back a ghost and also a way to eat it again
 * and again, since that would give points without end.
 */
export interface Weekday extends DailyTwist {
  /** A sentence of advice, which follows the rule in the level's message. */
  readonly tip: string;
  build(rng: Seeded): Level;
}
