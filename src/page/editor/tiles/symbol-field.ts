import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { withSymbol } from '../draft/legend-edits';
import type { Workspace } from '../workspace';
import { symbolRefusal } from './tile-edits';

/** The symbol of a legend's row. The last character typed replaces it, in the maps too. */
export function symbolField(workspace: Workspace, symbol: string): TemplateResult {
  const { draft } = workspace;
  const change = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const typed = [...field.value.replace(symbol, '')].at(-1);
    if (typed === undefined || typed === symbol) return;
    const refusal = symbolRefusal(draft.contents, draft.index, symbol, typed);
    if (refusal) workspace.say(refusal);
    else draft.repaint((contents) => withSymbol(contents, draft.index, symbol, typed));
  };
  return html`<label class="labelled">
    <span>Symbol</span>
    <input
      id="tile-symbol"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(symbol)}
      @input=${change}
      @blur=${workspace.redraw}
    />
  </label>`;
}
