import type { Game } from '../../engine/game';
import { bestScore, lastInitials, saveScore, scores, topTen } from '../../storage/scores';
import { isOwnGame } from '../choice';
import type { EndModel } from './end-screen';

/** The score to beat. Only a rule set's own mazes have one. */
export function bestScoreIn({ setup, rules }: Game): number {
  return isOwnGame(setup) ? bestScore(rules.id) : 0;
}

/**
 * Enters a finished game in this browser's top ten, and says how it went. It is saved at once, so
 * that leaving before the initials are typed loses nothing. `unranked` says why it can't enter.
 */
export function enterTopTen(
  { rules, state }: Game,
  unranked: string | undefined,
): Pick<EndModel, 'remark' | 'topTen'> {
  const { score, level } = state;
  const isRecord = score > bestScore(rules.id);
  const entry = { initials: lastInitials(), score, level, at: Date.now() };
  const gotIn = !unranked && saveScore(rules.id, entry);
  const remarks = [
    gotIn && isRecord ? 'A new best score!' : unranked,
    gotIn && !scores.isSaved && "This browser won't keep scores after you leave.",
  ];
  return {
    remark: remarks.filter(Boolean).join(' '),
    topTen: {
      entries: () => topTen(rules.id),
      own: gotIn ? entry : null,
      rename: (initials) => saveScore(rules.id, { ...entry, initials }),
    },
  };
}
