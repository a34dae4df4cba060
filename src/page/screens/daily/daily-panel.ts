import { html, nothing, type TemplateResult } from 'lit-html';
import { addDays, dailyResult, dateAt } from '../../storage/daily';
import { hint } from '../../ui/notes';
import type { ShareNote } from '../../ui/share-note';
import { dateText, describeRecord, fullDate, nextDailyTime } from './day-words';
import { dailyShareText } from './share-text';

/**
 * A day's record, the week that leads up to it, and when the next daily comes. Without a note it
 * has no actions, as on the end screen, which has its own Share.
 */
export function dailyPanel(
  day: string,
  note?: ShareNote,
  openCalendar?: () => void,
): TemplateResult {
  return html`
    <div class="daily-panel">
      ${week(day)}
      <div id="daily-record">${describeRecord(day)}</div>
      ${hint('daily-time', note ? describeDay(day) : describeDayBriefly(day))}
      ${note ? actions(day, note, openCalendar) : nothing}
    </div>
  `;
}

function actions(day: string, note: ShareNote, openCalendar?: () => void): TemplateResult {
  const { score, cleared, clearedLater } = dailyResult(day);
  const hasResult = score > 0 || cleared || clearedLater;
  const copy = (): void => void note.copy(dailyShareText(day), 'Your result is copied.');
  return html`
    <div class="daily-actions">
      <button id="copy-result" class="link" ?hidden=${!hasResult} @click=${copy}>
        Copy result
      </button>
      <button id="open-calendar" class="link" ?hidden=${!openCalendar} @click=${openCalendar}>
        Past days
      </button>
    </div>
    ${note.root}
  `;
}

function describeDay(day: string): string {
  if (day !== dateAt()) {
    return `The daily of ${fullDate(day)}. A past day keeps a best, but never changes your streak.`;
  }
  const date = dateText(day, { day: 'numeric', month: 'long' });
  return `The daily of ${date}. The next comes on ${nextDailyTime()}.`;
}

function describeDayBriefly(day: string): string {
  return day === dateAt() ? `Next daily: ${nextDailyTime()}` : `The daily of ${fullDate(day)}`;
}

function week(lastDay: string): TemplateResult {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(lastDay, -ago));
  const cleared = days.filter((day) => dailyResult(day).cleared);
  const dot = (day: string): TemplateResult =>
    html`<i class=${cleared.includes(day) ? 'cleared' : ''}
      >${dateText(day, { weekday: 'narrow' })}</i
    >`;
  const label =
    lastDay === dateAt()
      ? `Cleared on ${cleared.length} of the last 7 days`
      : `Cleared on ${cleared.length} of the 7 days up to this one`;
  return html`<div class="week" role="img" aria-label=${label}>${days.map(dot)}</div>`;
}
