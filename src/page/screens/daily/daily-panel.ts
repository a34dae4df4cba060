import { element } from '../../../play/dom';
import { site } from '../../../site';
import { DAY_MS, dailyResult, dateAt, streakOn, wasPlayed } from '../../storage/daily';
import { linkTo } from '../../ui/share';
import { ShareNote } from '../../ui/share-note';

const WEEKDAYS = 'SMTWTFS';

/** A day's best and streak, the week that leads up to it, and the result to copy. */
export function dailyPanel(day: string): HTMLElement {
  const { score, cleared } = dailyResult(day);
  const note = new ShareNote();
  const copy = Object.assign(element('button', 'link', 'Copy result'), { id: 'copy-result' });
  copy.hidden = score === 0 && !cleared;
  copy.onclick = () => void note.copy(resultLine(day), 'Your result is copied.');
  const facts = [describeBest(day), describeStreak(day)];
  const record = element('span', '', facts.filter(Boolean).join(' · '));
  record.id = 'daily-record';
  return element('div', 'daily-panel', week(day), element('p', '', record, copy), note.root);
}

/** Such as `Gridchomp daily 2026-03-14: 4520, cleared, 3-day streak https://…/?daily`. */
function resultLine(day: string): string {
  const { score, cleared } = dailyResult(day);
  const facts = [score, cleared ? 'cleared' : 'not cleared', describeStreak(day)];
  return `${site.title} daily ${day}: ${facts.filter(Boolean).join(', ')} ${linkTo('?daily')}`;
}

/** A game at a lowered Speed can clear the maze, but sets no best. */
function describeBest(day: string): string {
  const { score, cleared } = dailyResult(day);
  if (score > 0) return `Best ${score}`;
  if (cleared) return 'Cleared';
  return wasPlayed(day) ? 'Not cleared yet' : 'Not played yet';
}

function describeStreak(day: string): string {
  const days = streakOn(day);
  return days > 0 ? `${days}-day streak` : '';
}

function week(lastDay: string): HTMLElement {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => dateAt(Date.parse(lastDay) - ago * DAY_MS));
  const cleared = days.filter((day) => dailyResult(day).cleared);
  const dots = days.map((day) =>
    element('i', cleared.includes(day) ? 'cleared' : '', WEEKDAYS[new Date(day).getUTCDay()]),
  );
  const row = element('div', 'week', ...dots);
  row.setAttribute('role', 'img');
  row.setAttribute('aria-label', `Cleared on ${cleared.length} of the last 7 days`);
  return row;
}
