import { html, type TemplateResult } from 'lit-html';
import { orderBy } from 'lodash-es';
import type { Encounter } from '../../engine/encounters';

/** Lists who caught whom, and then who bit or ate whom. */
export function listEncounters(encounters: readonly Encounter[]): TemplateResult {
  const items = orderBy(encounters, ['did', 'times'], ['desc', 'desc']).map(
    ({ by, did, whom, times }) =>
      html`<li><b>${by}</b> ${did} <b>${whom}</b>${times > 1 ? ` × ${times}` : ''}</li>`,
  );
  return html`<ul class="encounters">
    ${items.length > 0 ? items : html`<li>Nobody was caught.</li>`}
  </ul>`;
}
