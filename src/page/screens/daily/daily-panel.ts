import { html, type TemplateResult } from 'lit-html';
import { site } from '../../../site';
import { DAY_MS, dailyResult, dateAt, streakOn, wasPlayed } from '../../storage/daily';
import { linkTo } from '../../ui/share';
import type { ShareNote } from '../../ui/share-note';

const WEEKDAYS = 'SMTWTFS';

/** A day's best and streak, the week that leads up to it, and the result to copy. */
export function dailyPanel(day: string, note: ShareNote): TemplateResult {
  const { score, cleared } = dailyResult(day);
  const facts = [describeBest(day), describeStreak(day)].filter(Boolean).join(' · ');
  const copy = (): void => void note.copy(resultLine(day), 'Your result is copied.');
  return html`
    <div class="daily-panel">
      ${week(day)}
      <p>
        <span id="daily-record">${facts}</span>
        <button id="copy-result" class="link" ?hidden=${score === 0 && !cleared} @click=${copy}>
          Copy result
        </button>
      </p>
      ${note.root}
    </div>
  `;
}

/** The line to share, such as `Gridchomp daily 2026-03-14: 4520, cleared, 3-day streak https://…/?daily`. */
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

function week(lastDay: string): TemplateResult {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => dateAt(Date.parse(lastDay) - ago * DAY_MS));
  const cleared = days.filter((day) => dailyResult(day).cleared);
  const dot = (day: string): TemplateResult =>
    html`<i class=${cleared.includes(day) ? 'cleared' : ''}
      >${WEEKDAYS[new Date(day).getUTCDay()]}</i
    >`;
  return html`
    <div class="week" role="img" aria-label="Cleared on ${cleared.length} of the last 7 days">
      ${days.map(dot)}
    </div>
  `;
}
