import { html, nothing, type TemplateResult } from 'lit-html';
import { upperFirst } from 'lodash-es';
import type { ImportedLevel } from '../../../import/read-level';
import {
  CELL_ROLES,
  type CellRole,
  type LegendRow,
  nameOf,
  type Question,
  type ReadOptions,
} from '../../../import/roles';
import { MAX_SIDE, MIN_SIDE } from '../../../maze/limits';
import { numberField, selectField } from '../fields';

type Roles = Record<string, CellRole>;

/** Says what each value and part of someone else's maze means, and asks about any that is in doubt. */
export function legendPicker(
  { legend = [], questions = [], problems, rows }: ImportedLevel,
  options: ReadOptions,
  pick: (options: ReadOptions) => void,
): TemplateResult | typeof nothing {
  const asksWidth =
    options.width !== undefined || problems.some(({ code }) => code.endsWith('-width'));
  if (legend.length === 0 && !asksWidth) return nothing;
  const question = questions.at(0);
  const answer = (roles: Roles): void =>
    pick({ ...options, legend: { ...options.legend, ...roles } });
  const roleField = ({ value, count, role }: LegendRow): TemplateResult => {
    const setting = { value: role, set: (picked = role) => answer({ [value]: picked }) };
    return html`<div class=${value === question?.value ? 'unsure' : ''}>
      ${selectField(`${value.trim() || '␣'} ×${count}`, setting, CELL_ROLES)}
    </div>`;
  };
  const width = {
    value: options.width ?? rows[0]?.length,
    set: (cells?: number) => pick({ ...options, width: cells }),
  };
  return html`<fieldset class="legend-picker">
    <legend>What each value means</legend>
    <section class="legend-question" aria-live="polite">
      ${question ? ask(question, answer) : nothing}
    </section>
    <div class="legend-roles">
      ${legend.map(roleField)}
      ${asksWidth ? numberField('Cells a row', width, { min: MIN_SIDE, max: MAX_SIDE }) : nothing}
    </div>
  </fieldset>`;
}

function ask({ value, reason, answers }: Question, answer: (roles: Roles) => void): TemplateResult {
  const button = (roles: Roles, index: number): TemplateResult => {
    const pairs = Object.entries(roles).map(([named, role]) => `${nameOf(named)} as ${role}`);
    const label =
      pairs.length > 1 || !roles[value] ? `Read ${pairs.join(', and ')}` : upperFirst(roles[value]);
    const press = ({ target }: Event): void => {
      // This button is about to go, so the focus moves on to the legend.
      (target as Element).closest('fieldset')?.querySelector('select')?.focus();
      answer(roles);
    };
    return html`<button ?autofocus=${index === 0} @click=${press}>${label}</button>`;
  };
  return html`<p>${reason} What is it?</p>
    <p class="line">${answers.map(button)}</p>`;
}
