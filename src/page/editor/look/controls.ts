// The small controls that the Look pane is made of.
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Home } from '../draft/legend-edits';

export interface Option {
  readonly name: string;
  /** What is shown in place of the name. */
  readonly face?: unknown;
  readonly title?: string;
  readonly isPicked: boolean;
  pick(): void;
}

/** Radio buttons that look like chips. Tab stops on the picked one, and the arrow keys go to the others. */
export function options(id: string, label: string, all: readonly Option[]): TemplateResult {
  const chip = ({ name, face, title, isPicked, pick }: Option): TemplateResult =>
    html`<label class="chip" title=${title ?? nothing}>
      <input type="radio" name=${id} aria-label=${name} .checked=${live(isPicked)} @click=${pick} />
      <span>${face ?? name}</span>
    </label>`;
  return html`<div id=${id} class="options" role="radiogroup" aria-label=${label}>
    ${all.map(chip)}
  </div>`;
}

/** Asks whether something holds for the whole pack, or for the maze on show. */
export function homeOptions(
  id: string,
  label: string,
  home: Home,
  pick: (home: Home) => void,
): TemplateResult {
  const option = (one: Home, name: string): Option => ({
    name,
    isPicked: one === home,
    pick: () => pick(one),
  });
  return options(id, label, [option('pack', 'Every maze'), option('maze', 'Only this maze')]);
}
