// The calendar's arithmetic. A month is written YYYY-MM, and a week begins on Monday, as the twists do.
import { min, times } from 'lodash-es';
import { isDate } from '../../../generator/daily';
import { addDays, dailyResults, dateAt } from '../../storage/daily';

/** The month of the first daily. Earlier dates have mazes too, which their addresses open. */
const FIRST_MONTH = '2026-12';

export function monthOf(day: string): string {
  return day.slice(0, 'YYYY-MM'.length);
}

export function daysOf(month: string): string[] {
  return times(31, (index) => addDays(`${month}-01`, index)).filter(
    (day) => monthOf(day) === month,
  );
}

/** From 0 for a Monday to 6 for a Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The same day of the month before or after, or that month's last day if it is too short. */
export function monthAway(day: string, step: -1 | 1): string {
  const month = monthOf(addDays(`${monthOf(day)}-01`, step < 0 ? -1 : 31));
  const days = daysOf(month);
  return days[Math.min(Number(day.slice(-2)), days.length) - 1];
}

/** The calendar reaches back to the first daily, to any earlier result, and to the day that it opened on. */
export function firstDay(openedOn: string): string {
  const days = [openedOn, dateAt(), ...Object.keys(dailyResults.get()).filter(isDate)];
  return `${min([FIRST_MONTH, ...days.map(monthOf)])}-01`;
}
