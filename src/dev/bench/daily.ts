import { groupBy, meanBy, times } from 'lodash-es';
import { HUMAN_REACTION_TICKS, withEndlessLives } from '../../bot/trial';
import { TICKS_PER_SECOND } from '../../engine/units';
import { readLevelObject } from '../../formats/level';
import { dailyLevel, dailyTwist } from '../../generator/daily';
import { classic } from '../../rules/classic';
import { dailySetup, playTrial, twistDate, winEveryMedal } from '../testing/daily-proofs';
import { type Figures, summarize } from './lab';

const DAYS = 105 * 7;

interface Day {
  readonly date: string;
  /** Whether it checks clean, and a run won all three medals. */
  readonly isSound: boolean;
  readonly seconds: number;
  readonly livesLost: number;
}

function playDay(date: string): Day {
  const setup = dailySetup(date);
  const proof = winEveryMedal(setup);
  return {
    date,
    isSound: proof !== undefined && readLevelObject(dailyLevel(date)).problems.length === 0,
    seconds: (proof?.state.levelTicks ?? 0) / TICKS_PER_SECOND,
    livesLost: playTrial(withEndlessLives(setup), HUMAN_REACTION_TICKS).state.livesLost,
  };
}

/** Proves that all three medals can be won in the first two years of twists, and lets the slow bot play each day once. */
export function measureDaily(): Figures {
  const days = times(DAYS, twistDate).map(playDay);
  const failed = days.filter(({ isSound }) => !isSound).map(({ date }) => date);
  const figures: Figures = {
    'Dailies that check clean and are proved': `${DAYS - failed.length} of ${DAYS}`,
  };
  if (failed.length > 0) {
    figures['FAILED'] = failed.join(', ');
    process.exitCode = 1;
  }
  const weekdays = groupBy(days, ({ date }) => dailyTwist(date)?.name);
  for (const [name, played] of Object.entries(weekdays)) {
    const overShare = meanBy(played, ({ livesLost }) => Number(livesLost >= classic.lives));
    figures[`${name}: the proof's seconds`] = summarize(
      played.filter(({ isSound }) => isSound).map(({ seconds }) => seconds),
      0,
    );
    figures[`${name}: lives the slow bot loses`] =
      `${meanBy(played, 'livesLost').toFixed(2)}, and three or more on ${Math.round(100 * overShare)}% of days`;
  }
  return figures;
}
