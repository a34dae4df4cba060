import type { Game } from './game';
import { parSeconds } from './level-time';
import type { RuleSet } from './rule-set';
import { toTicks } from './units';

/** The three medals of a maze, and what the player reads for each. */
export const MEDALS = { cleared: 'Cleared', flawless: 'No life lost', quick: 'Under par' };
export type Medal = keyof typeof MEDALS;

/** The medals that a rule set offers. A score attack always lasts as long, so it has no par. */
export function medalsOffered({ scoreAttack }: RuleSet): Medal[] {
  return scoreAttack ? ['cleared', 'flawless'] : ['cleared', 'flawless', 'quick'];
}

/** The medals that the level has won. None until it is cleared, or its score attack is survived. */
export function medalsWon({ state, stage, rules }: Game): Medal[] {
  if (state.phase !== 'cleared' && state.phase !== 'won') return [];
  const isWon = {
    cleared: true,
    flawless: state.livesLost === 0,
    quick: state.levelTicks <= toTicks(parSeconds(stage)),
  };
  return medalsOffered(rules).filter((medal) => isWon[medal]);
}
