import { upperFirst } from 'lodash-es';
import { gameKey } from '../../../formats/content-key';
import type { Answered } from '../../../formats/replay/challenge-link';
import { asDailyGame } from '../../picking/choice';
import { dailyResult } from '../../storage/daily';
import { topTen } from '../../storage/scores';
import type { Challenge } from './challenge';

/** Whether this browser has the score that an answer says it answers. Nothing else can confirm it. */
export function isOnRecord({ recording }: Challenge, first: Answered): boolean {
  // A game with help is never ranked, so an equal score would be another game's.
  if (first.assisted) return false;
  // A day's best run is shared under the latest initials, which its entry may not have.
  const { day } = asDailyGame(recording.setup);
  const run = day ? dailyResult(day).run : undefined;
  if (run?.score === first.score && !run.slowed) return true;
  return topTen(gameKey(recording.setup)).some(
    ({ score, initials }) => score === first.score && initials === first.initials,
  );
}

/** Who has won. A verdict that rests on the link's word alone says so. */
export function describeWinner(answer: Challenge, first: Answered, isChecked: boolean): string {
  const lead = Math.abs(answer.score - first.score);
  if (lead === 0) return isChecked ? 'A dead heat.' : 'The link claims a dead heat.';
  const [initials, role] =
    answer.score > first.score
      ? [answer.initials, 'the answer']
      : [first.initials, 'the challenge'];
  const name = initials && answer.initials !== first.initials ? initials : role;
  return isChecked
    ? `${upperFirst(name)} wins by ${lead}.`
    : `The link claims that ${name} wins by ${lead}.`;
}

/** What the verdict must be read with: help on either side, and a score that can't be checked. */
export function describeCaveats(answer: Challenge, first: Answered, isChecked: boolean): string {
  const sentences = [
    answer.recording.assisted && 'The answer was played at a lowered Speed.',
    first.assisted && 'The link says that the challenge was played with help.',
    !isChecked && `This browser has no record of the ${first.score}, so it can't check it.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
