import { html, type TemplateResult } from 'lit-html';
import { DAY_MS, dailyResult, dateAt, wasPlayed } from '../../storage/daily';
import type { ShareNote } from '../../ui/share-note';
import { dailyShareText, describeStreak } from './share-text';

const WEEKDAYS = 'SMTWTFS';

/** A day's best and streak, the week that leads up to it, and, given a note, the result to copy. */
export function dailyPanel(day: string, note?: ShareNote): TemplateResult {
  const { score, cleared } = dailyResult(day);
  const facts = [describeBest(day), describeStreak(day)].filter(Boolean).join(' · ');
  const copy = (): void => void note?.copy(dailyShareText(day), 'Your result is copied.');
  return html`
    <div class="daily-panel">
      ${week(day)}
      <p>
        <span id="daily-record">${facts}</span>
        <button
          id="copy-result"
          class="link"
          ?hidden=${!note || (score === 0 && !cleared)}
          @click=${copy}
        >
          Copy result
        </button>
      </p>
      ${note?.root}
    </div>
  `;
}

/** A game at a lowered Speed can clear the maze, but sets no best. */
function describeBest(day: string): string {
  const { score, cleared } = dailyResult(day);
  if (score > 0) return `Best ${score}`;
  if (cleared) return 'Cleared';
  return wasPlayed(day) ? 'Not cleared yet' : 'Not played yet';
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
