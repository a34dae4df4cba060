import { html, nothing, type TemplateResult } from 'lit-html';
import type { ScoreEntry } from '../../storage/scores';

/** A top ten of this browser's scores. `ownAt` marks one game's entry. */
export function scoreList(
  id: string,
  entries: readonly ScoreEntry[],
  ownAt?: number,
): TemplateResult {
  const row = ({ initials, score, at }: ScoreEntry): TemplateResult => {
    const text = html`<bdi>${initials || '???'}</bdi> <b>${score}</b>`;
    return html`<li aria-current=${at === ownAt ? 'true' : nothing}>${text}</li>`;
  };
  return html`
    <ol id=${id} class="ranking" aria-label="Top ten" ?hidden=${entries.length === 0}>
      ${entries.map(row)}
    </ol>
  `;
}
