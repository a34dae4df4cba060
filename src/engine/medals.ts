import type { Game } from './game';
import { parSeconds } from './level-time';
import { toTicks } from './units';

/** The three medals of a maze, and what the player reads for each. */
export const MEDALS = { cleared: 'Cleared', flawless: 'No life lost', quick: 'Under par' };
export type Medal = keyof typeof MEDALS;

/** The medals that the level has won. None until it is cleared. */
export function medalsWon({ state, stage }: Game): Medal[] {
  if (state.phase !== 'cleared' && state.phase !== 'won') return [];
  const medals: Medal[] = ['cleared'];
  if (state.livesLost === 0) medals.push('flawless');
  if (state.levelTicks <= toTicks(parSeconds(stage))) medals.push('quick');
  return medals;
}
