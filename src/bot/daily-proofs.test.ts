// `npm run bench -- daily` proves every date of the first two years.
import fc from 'fast-check';
import { dailySetup, twistDate, winEveryMedal } from '../dev/testing/daily-proofs';

/** The run's property seed picks the weeks, from those two years. See docs/daily.md for later ones. */
const weeks = fc.sample(fc.noBias(fc.integer({ min: 0, max: 2 * 52 })), 7);
const dates = weeks.map((week, index) => twistDate(week * 7 + index));

test.each(dates)('the bot wins all three medals on %s', (date) => {
  expect(winEveryMedal(dailySetup(date))?.state.livesLost).toBe(0);
});
