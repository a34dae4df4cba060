import { html, noChange, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { clamp, pick } from 'lodash-es';
import { withoutPage } from '../../../import/kind-of-text';
import { isOwnText } from '../../../import/is-own-text';
import { readOwnGame } from '../../../formats/own-text';
import { describeProblem, type Problem } from '../../../maze/problem';
import type { Draft } from '../draft/draft';
import { TABLE_NAMES } from '../draft/legend-edits';
import { legendTextOf } from '../draft/legend-text';
import { legendPicker } from '../import/legend-picker';
import { isLarge } from '../map/picture';
import type { Workspace } from '../workspace';

export const FIELD_ID = 'map-source';
const LEGEND_ID = 'legend-source';
/** Laying out more characters than this would slow a stroke in the pixel grid. */
const LONG_TEXT = 2000;
const MOST_ROWS = 36;
const MOST_LEGEND_ROWS = 18;

/** The map as text beside the picture, and the legend of a maze that was imported. */
export function sourcePane(workspace: Workspace): TemplateResult {
  const { draft, panes, isSettled, redraw } = workspace;
  const { imported, level, version } = draft;
  const typedLines = version.source ? draft.text.split('\n').length : 0;
  const tables = JSON.stringify(pick(draft.played, TABLE_NAMES));
  // Laying out a large map's text would slow a stroke, so it waits for a pause or for the focus.
  const canWait = !isSettled && isLarge(level.map) && document.activeElement?.id !== FIELD_ID;
  const canLegendWait =
    workspace.isRestyling && tables.length > LONG_TEXT && document.activeElement?.id !== LEGEND_ID;
  return html`<section ${ref(panes.source)}>
    <h2><label for=${FIELD_ID}>Map array</label></h2>
    <textarea
      id=${FIELD_ID}
      rows=${Math.min(Math.max(level.map.length + 2, typedLines) + 1, MOST_ROWS)}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      ${ref((field) => field && !canWait && showText(field as HTMLTextAreaElement, draft.text))}
      @focus=${redraw}
      @input=${({ target }: Event) => draft.type((target as HTMLTextAreaElement).value, target)}
    ></textarea>
    <p class="hint">Type here, or paste or drop a maze from any project.</p>
    ${canLegendWait ? noChange : guard([draft, draft.version.legendText, tables], () => legendPane(workspace))}
    ${imported ? legendPicker(imported.reading, imported.options, (options) => draft.reimport(options)) : nothing}
  </section>`;
}

/** The legend, the cast and the pictures as text. A maze that has none of them has no such field. */
function legendPane(workspace: Workspace): unknown {
  const { draft } = workspace;
  const text = legendTextOf(draft.version);
  if (text === undefined) return nothing;
  const [mistake] = draft.version.legendText?.problems ?? [];
  const drop = ({ target }: Event): void => {
    // The button goes with the mistake, so the focus moves on first.
    (target as Element).closest('section')?.querySelector('textarea')?.focus();
    draft.dropLegendText();
  };
  const type = ({ target }: Event): void => {
    const field = target as HTMLTextAreaElement;
    draft.typeLegend(field.value, field);
    if (draft.version.legendText?.problems.length) requestAnimationFrame(() => showMistake(field));
  };
  return html`<h2><label for=${LEGEND_ID}>Legend, cast and pictures</label></h2>
    <textarea
      id=${LEGEND_ID}
      rows=${Math.min(text.split('\n').length + 1, MOST_LEGEND_ROWS)}
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      aria-describedby="legend-mistake"
      aria-invalid=${mistake !== undefined}
      ${ref((field) => field && showText(field as HTMLTextAreaElement, text))}
      @focus=${workspace.redraw}
      @input=${type}
    ></textarea>
    <p
      id="legend-mistake"
      class="error"
      .textContent=${mistake ? describeProblem(mistake) : ''}
    ></p>
    <div class="line" ?hidden=${!mistake}>
      <button
        id="show-legend-line"
        ?hidden=${!mistake?.line}
        @click=${() => showLine(workspace, mistake)}
      >
        Go to the line
      </button>
      <button id="drop-legend-text" @click=${drop}>Drop what I typed</button>
    </div>`;
}

/** Scrolls down to the words under a field, as far as that keeps the field's top in sight. */
function showMistake(field: HTMLElement): void {
  const [page, words] = [field.closest('.tab-page'), field.nextElementSibling];
  if (!page || !words) return;
  const { top, bottom } = page.getBoundingClientRect();
  const hidden = words.getBoundingClientRect().bottom - bottom;
  const room = field.getBoundingClientRect().top - top;
  page.scrollBy(0, clamp(Math.ceil(hidden), 0, Math.max(0, room)));
}

/** Selects the line that has a problem, in the legend's text or in the map's. */
export function showLine({ draft, panes }: Workspace, problem: Problem): void {
  const id = draft.version.legendText?.problems.includes(problem) ? LEGEND_ID : FIELD_ID;
  const field = panes.source.value?.querySelector<HTMLTextAreaElement>(`#${id}`);
  if (!field) return;
  const upToLine = field.value.split('\n').slice(0, problem.line).join('\n');
  const start = upToLine.lastIndexOf('\n') + 1;
  // A browser scrolls to the caret when the field gets the focus, but not to a selection.
  field.setSelectionRange(start, start);
  field.focus();
  field.setSelectionRange(start, upToLine.length);
  field.scrollIntoView({ block: 'nearest' });
}

/** While a pack is edited, another pack that is pasted in the pane is taken whole. Returns false for any other paste. */
export function pastePack(draft: Draft, event: ClipboardEvent): boolean {
  if ((event.target as Element).id !== FIELD_ID || !draft.contents.pack) return false;
  const text = withoutPage(event.clipboardData?.getData('text/plain') ?? '');
  if (!isOwnText(text) || readOwnGame(text).lone) return false;
  event.preventDefault();
  draft.type(text);
  return true;
}

/** Replaces only the part that differs, which keeps the caret and the scroll position where they were. */
function showText(field: HTMLTextAreaElement, text: string): void {
  const [shown, wanted] = [field.value, text.replace(/\r\n?/g, '\n')];
  if (shown === wanted) return;
  const most = Math.min(shown.length, wanted.length);
  let [start, end] = [0, 0];
  while (start < most && shown[start] === wanted[start]) start++;
  while (start + end < most && shown.at(-1 - end) === wanted.at(-1 - end)) end++;
  field.setRangeText(wanted.slice(start, wanted.length - end), start, shown.length - end);
}
