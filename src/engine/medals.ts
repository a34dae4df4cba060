import type { Game } from './game';
import { parSeconds } from './level-time';
import type { RuleSet } from './rule-set';
import { toTicks } from './units';

/** The three medals of a maze, and what the player reads for each. */
export const MEDALS = { cleared: 'Cleared', flawless: 'No life lost', quick: 'Under par' };
export type Medal = keyof typeof MEDALS;

export function medalsOffered({ hasPar }: RuleSet): Medal[] {
  return hasPar ? ['cleared', 'flawless', 'quick'] : ['cleared', 'flawless'];
}

/** The medals that the player has won on this level. There are none until its goal is reached. */
export function medalsWon({ state, stage, rules, isGoalReached }: Game): Medal[] {
  if (!isGoalReached) return [];
  const isWon = {
    cleared: true,
    flawless: state.livesLost === 0,
    quick: state.levelTicks <= toTicks(parSeconds(stage)),
  };
  return medalsOffered(rules).filter((medal) => isWon[medal]);
}
