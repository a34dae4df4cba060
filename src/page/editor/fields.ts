// The controls that the editor's forms are made of. Each field shows one `Setting` and changes it.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { DirectiveResult } from 'lit-html/directive.js';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { clamp } from 'lodash-es';
import { characterCount, firstCharacters } from '../../formats/characters';
import { MAX_NAME_LENGTH } from '../../formats/settings';
import { hasModifier, isComposing } from '../../play/input/keyboard';
import { limitedText } from './limited-text';

/** A value and the way to change it. Changes in a row with the same `gesture` are one undo step. */
export interface Setting<Value> {
  readonly value?: Value;
  set(value: Value | undefined, gesture?: unknown): void;
  /** Tells a screen reader whose field this is, as in "Speed of ghost 2". */
  readonly owner?: string;
}

interface FieldOptions {
  readonly id?: string;
  /** A text, or a directive that gives one. */
  readonly placeholder?: unknown;
  /** Leaves the label to screen readers. */
  readonly hidesLabel?: boolean;
}

interface TextOptions extends FieldOptions {
  /** The most characters that are kept. */
  readonly most?: number;
  /** Shows how many characters are used, even while the text fits. */
  readonly showsCount?: boolean;
  /** Makes the field a box of this many lines. */
  readonly rows?: number;
  onEnter?(): void;
}

interface NumberOptions extends FieldOptions {
  readonly min: number;
  readonly max: number;
  /** Without a step, the field takes whole numbers only. */
  readonly step?: number | 'any';
}

type FieldEvent = Event & { readonly target: HTMLInputElement };

/** Gives the `Setting` for any key of an object. */
export type SettingsOf<Values> = <Key extends keyof Values>(
  key: Key,
) => Setting<NonNullable<Values[Key]>>;

export function settingsOf<Values>(
  values: Values,
  change: (changed: Partial<Values>, gesture?: unknown) => void,
  owner?: string,
): SettingsOf<Values> {
  return (key) => ({
    value: values[key] ?? undefined,
    set: (value, gesture) => change({ [key]: value } as Partial<Values>, gesture),
    owner,
  });
}

/**
 * Takes effect at each key, so a redraw finds the text as it should be and leaves the caret alone.
 * The `value` attribute is set too, because WebKit resets the field to it after Back.
 */
export function textField(
  label: string,
  setting: Setting<string>,
  options: TextOptions = {},
): TemplateResult {
  const { id, placeholder, rows, most = MAX_NAME_LENGTH, showsCount, onEnter } = options;
  let gesture: unknown;
  const draw = (shown: string, take: (typed: string) => void): TemplateResult => {
    const used = characterCount(shown);
    const excess = used - characterCount(firstCharacters(shown, most));
    const input = ({ target }: FieldEvent): void => {
      gesture = target;
      take(target.value);
    };
    const press = (event: KeyboardEvent): void => {
      if (!onEnter || event.key !== 'Enter' || hasModifier(event) || isComposing(event)) return;
      event.preventDefault();
      onEnter();
    };
    const field = rows
      ? html`<textarea
          id=${id ?? nothing}
          class="prose"
          rows=${rows}
          dir="auto"
          aria-label=${nameOf(label, setting)}
          aria-invalid=${excess > 0}
          placeholder=${placeholder ?? nothing}
          .value=${live(shown)}
          @input=${input}
        ></textarea>`
      : html`<input
          id=${id ?? nothing}
          aria-label=${nameOf(label, setting)}
          aria-invalid=${excess > 0}
          placeholder=${placeholder ?? nothing}
          autocomplete="off"
          .value=${live(shown)}
          value=${shown}
          @input=${input}
          @keydown=${press}
        />`;
    const count = html`<span class="used">${used} / ${most}</span>`;
    const warning = html`<span class="excess" role="alert"
      >Only the first ${most} characters are kept. Shorten it by ${excess}.</span
    >`;
    const parts = html`${showsCount ? count : nothing}${excess > 0 ? warning : nothing}${field}`;
    return labelled(label, parts, options, 'wide');
  };
  const set = (text: string): void => setting.set(text || undefined, gesture);
  return html`${limitedText(setting.value ?? '', most, set, draw)}`;
}

/**
 * Takes effect when it is left. The value is not `live`, so a redraw keeps a half-typed number.
 * A number past its limits is held to them, and an `out-of-range` event has a notice that says so.
 */
export function numberField(
  label: string,
  setting: Setting<number>,
  options: NumberOptions,
): TemplateResult {
  const { min, max, step } = options;
  const shown = String(setting.value ?? '');
  const change = ({ target }: FieldEvent): void => {
    const typed = step ? target.valueAsNumber : Math.round(target.valueAsNumber);
    const number = clamp(typed, min, max);
    // A number that is held to its limits may change nothing, so the field shows the old one first.
    target.value = shown;
    setting.set(Number.isNaN(number) ? undefined : number);
    if (typed < min || typed > max) {
      const detail = `"${label}" goes from ${min} to ${max}, so ${typed} became ${number}.`;
      target.dispatchEvent(new CustomEvent('out-of-range', { bubbles: true, detail }));
    }
  };
  const input = html`<input
    id=${options.id ?? nothing}
    type="number"
    aria-label=${nameOf(label, setting)}
    placeholder=${options.placeholder ?? nothing}
    min=${min}
    max=${max}
    step=${step ?? nothing}
    .value=${shown}
    @change=${change}
  />`;
  return labelled(label, input, options);
}

/** A number that is either on or off. Ticking its box gives it the `usual` value, and shows its field. */
export function optionalField(
  question: string,
  label: string,
  setting: Setting<number>,
  usual: number,
  options: NumberOptions & { readonly id: string },
): TemplateResult {
  const isOn = setting.value !== undefined;
  const toggle = { value: isOn, set: () => setting.set(isOn ? undefined : usual) };
  return html`${checkbox(question, toggle, `${options.id}-on`)}
  ${isOn ? numberField(label, setting, options) : nothing}`;
}

export function selectField<Value extends string | number | undefined>(
  label: string,
  setting: Setting<Value>,
  choices: readonly Value[],
  options: FieldOptions & { labelOf?(choice: Value): string } = {},
): TemplateResult {
  const { id, labelOf = String } = options;
  const option = (choice: Value): TemplateResult =>
    html`<option value=${choice ?? ''} .selected=${live(choice === setting.value)}>
      ${labelOf(choice)}
    </option>`;
  const change = ({ target }: Event): void =>
    setting.set(choices[(target as HTMLSelectElement).selectedIndex]);
  const select = html`<select
    id=${id ?? nothing}
    aria-label=${nameOf(label, setting)}
    @change=${change}
  >
    ${choices.map(option)}
  </select>`;
  return labelled(label, select, options);
}

/**
 * `usual` is the CSS colour that applies while none is set. It may be a variable, and is read
 * again whenever `look` changes.
 */
export function colorField(
  label: string,
  setting: Setting<string>,
  usual: string,
  look?: string,
): TemplateResult {
  const { value, set } = setting;
  const name = nameOf(label, setting);
  const show = (input: HTMLInputElement): void => {
    // The field takes only #rrggbb, so the browser is asked to work the colour out.
    input.style.color = value ?? usual;
    const channels = getComputedStyle(input).color.match(/\d+/g)?.slice(0, 3) ?? [0, 0, 0];
    input.value = `#${channels.map((part) => Number(part).toString(16).padStart(2, '0')).join('')}`;
  };
  const reset = ({ target }: FieldEvent): void => {
    target.parentElement?.querySelector('input')?.focus();
    set(undefined);
  };
  const input = html`<input
    type="color"
    aria-label=${name}
    ${whenChanged([value, usual, look], show)}
    @input=${({ target }: FieldEvent) => set(target.value, target)}
  />`;
  return html`<div class="line color-field">
    ${labelled(label, input)}
    <button
      title="Use the usual colour"
      aria-label="${name}: use the usual"
      ?hidden=${!value}
      @click=${reset}
    >
      ↺
    </button>
  </div>`;
}

export function checkbox(
  label: string,
  { value = false, set }: Setting<boolean>,
  id?: string,
): TemplateResult {
  return html`<label class="chip">
    <input
      id=${id ?? nothing}
      type="checkbox"
      .checked=${live(value)}
      @change=${() => set(!value)}
    />
    ${label}
  </label>`;
}

/**
 * Put this in an element's tag to call back with that element once it is on the page, and again
 * after each draw in which one of the values has changed. It is for work that needs the layout.
 */
export function whenChanged<Target extends Element>(
  values: unknown[],
  run: (element: Target) => void,
): DirectiveResult {
  return guard(values, () =>
    ref((element) => element && queueMicrotask(() => run(element as Target))),
  );
}

/** On a touch screen, giving a field the focus brings up a keyboard. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function labelled(
  label: string,
  field: TemplateResult,
  { hidesLabel }: FieldOptions = {},
  kind = '',
): TemplateResult {
  return html`<label class="labelled ${kind}"
    ><span class=${hidesLabel ? 'unseen' : ''}>${label}</span>${field}</label
  >`;
}

function nameOf(label: string, { owner }: { owner?: string }): string {
  return owner ? `${label} of ${owner}` : label;
}
