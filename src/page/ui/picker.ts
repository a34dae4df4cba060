import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { groupBy } from 'lodash-es';

export interface PickerOption<Value> {
  readonly value: Value;
  readonly label: string;
  /** The heading that it stands under in the open list. */
  readonly group?: string;
}

export interface Picker<Value> {
  readonly id: string;
  readonly label: TemplateResult | string;
  readonly options: readonly PickerOption<Value>[];
  readonly value: Value;
  onPick(value: Value): void;
  /** A scale doesn't wrap round: one step down from silence must not be full volume. */
  readonly isScale?: boolean;
  readonly disabled?: boolean;
  readonly autofocus?: boolean;
}

/** A list between two arrows that step through it. */
export function picker<Value>(model: Picker<Value>): TemplateResult {
  const { id, label, options, value, onPick, isScale, disabled, autofocus } = model;
  const option = (one: PickerOption<Value>): TemplateResult =>
    html`<option
      value=${typeof one.value === 'object' ? nothing : one.value}
      .selected=${live(one.value === value)}
      .textContent=${one.label}
    ></option>`;
  const groups = Object.entries(groupBy(options, ({ group = '' }) => group));
  return html`
    <div class="picker">
      <label for=${id}>${label}</label>
      ${arrow(-1, disabled)}
      <select
        id=${id}
        class=${isScale ? 'scale' : nothing}
        ?disabled=${disabled}
        ?autofocus=${autofocus}
        @change=${({ target }: Event) => onPick(options[(target as HTMLSelectElement).selectedIndex].value)}
      >
        ${groups.map(([group, members]) =>
          group
            ? html`<optgroup label=${group}>${members.map(option)}</optgroup>`
            : members.map(option),
        )}
      </select>
      ${arrow(1, disabled)}
    </div>
  `;
}

function arrow(step: number, isDisabled = false): TemplateResult {
  const stepList = ({ target }: Event): void => {
    const select = (target as Element).parentElement?.querySelector('select');
    if (select) stepPicker(select, step);
  };
  return html`<span data-step=${step} ?hidden=${isDisabled} @click=${stepList}></span>`;
}

export function stepPicker(select: HTMLSelectElement, step: number): void {
  if (select.length < 2 || select.disabled) return;
  const next = select.selectedIndex + step;
  if (select.matches('.scale') && !select.options[next]) return;
  select.selectedIndex = (next + select.length) % select.length;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}
