import { compact } from 'lodash-es';
import { type Medal, MEDALS } from '../../../engine/medals';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { challengeHash, MOST_INITIALS } from '../../../formats/replay/challenge-link';
import { dailyTwist } from '../../../generator/daily';
import { clockText } from '../../../play/view/times';
import { site } from '../../../site';
import { type DailyResult, dailyResult, type DailyRun, dateAt } from '../../storage/daily';
import { lastInitials } from '../../storage/scores';
import { linkTo } from '../../ui/share';
import { describeStreak } from './day-words';

/** These are the signs that the medals have on screen. */
const MEDAL_SIGNS: Record<Medal, string> = { cleared: '✅', flawless: '💛', quick: '⚡' };

/**
 * A day's result, to paste into a chat. It tells of the day's best run, and its link races that run:
 *
 *     Gridchomp daily 2027-01-06: Heist
 *     ✅💛 Cleared in 1:23 · 4520 points · 3 tries · 5-day streak
 *     Race me: https://…/#replay=…
 */
export function dailyShareText(day: string, initials = lastInitials()): string {
  const result = dailyResult(day);
  const { run } = result;
  const name = dailyTwist(day)?.name;
  const heading = name ? `${site.title} daily ${day}: ${name}` : `${site.title} daily ${day}`;
  // The run of a clear is missing if an older release recorded it, or if it was dropped for room.
  const hasRun = run && (run.cleared || !(result.cleared || result.clearedLater));
  if (!hasRun) {
    return [heading, factsOfDay(day, result), `Play it: ${linkTo(`?daily=${day}`)}`].join('\n');
  }
  const link = linkTo(challengeHash(run.link, [...initials].slice(0, MOST_INITIALS).join('')));
  return [heading, factsOfRun(day, result, run), `Race me: ${link}`].join('\n');
}

function factsOfRun(day: string, result: DailyResult, run: DailyRun): string {
  const medals = (Object.keys(MEDALS) as Medal[]).filter((medal) => run.medals.includes(medal));
  const signs = medals.map((medal) => MEDAL_SIGNS[medal]).join('');
  // A game that began on its day may have been finished too late to count for it.
  const isLate = dateAt(run.at) !== day || (run.cleared && !result.cleared);
  const time = clockText(run.ticks / TICKS_PER_SECOND);
  return compact([
    run.cleared ? `${signs} Cleared in ${time}`.trim() : `Not cleared after ${time}`,
    `${run.score} points`,
    run.slowed && 'at a lowered Speed',
    describeTries(result, run),
    isLate ? 'played on a later day' : describeStreak(day),
  ]).join(' · ');
}

function factsOfDay(day: string, { score, cleared, clearedLater }: DailyResult): string {
  return compact([
    cleared ? 'Cleared' : clearedLater ? 'Cleared on a later day' : 'Not cleared',
    score > 0 && `best ${score}`,
    describeStreak(day),
  ]).join(' · ');
}

function describeTries({ tries, hasUncountedTries }: DailyResult, { at }: DailyRun): string {
  if (hasUncountedTries) return '';
  const number = tries.indexOf(at) + 1;
  if (number < tries.length) return `try ${number} of ${tries.length}`;
  return number === 1 ? 'first try' : `${number} tries`;
}
