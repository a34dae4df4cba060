import type { Stage } from '../../engine/stage';
import { EFFECT_SECONDS, INSTANT_EFFECTS } from '../../maze/own-tiles';

/** The most seconds that a level's tiles give each timed effect. A bar is full at that length. */
export function longestEffects({ maze }: Stage): Map<string, number> {
  const longest = new Map<string, number>();
  for (const { own: { effect, seconds = EFFECT_SECONDS } = {} } of maze.usedTiles) {
    if (!effect || INSTANT_EFFECTS.includes(effect)) continue;
    longest.set(effect, Math.max(seconds, longest.get(effect) ?? 0));
  }
  return longest;
}
