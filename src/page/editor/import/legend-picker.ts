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
import { element } from '../../../play/dom';
import { numberIn, optionsOf } from '../panes/fields';

/** Says what each value and part of someone else's maze means, and asks about any that is in doubt. */
export class LegendPicker {
  private readonly question = element('section', 'legend-question');
  private readonly list = element('div');
  readonly root = element(
    'fieldset',
    'legend-picker',
    element('legend', '', 'What each value means'),
    this.question,
    this.list,
  );
  private shown = '';
  private options: ReadOptions = {};

  constructor(private readonly pick: (options: ReadOptions) => void) {
    this.question.setAttribute('aria-live', 'polite');
  }

  show(imported: { reading: ImportedLevel; options: ReadOptions } | null): void {
    const { list } = this;
    const { legend = [], questions = [], problems = [], rows = [] } = imported?.reading ?? {};
    this.options = imported?.options ?? {};
    const asksWidth =
      this.options.width !== undefined || problems.some(({ code }) => code.endsWith('-width'));
    const width = asksWidth ? (this.options.width ?? rows[0]?.length ?? '') : null;
    this.root.hidden = legend.length === 0 && !asksWidth;
    const wanted = JSON.stringify([legend, width, questions[0]?.reason]);
    if (!imported || wanted === this.shown) return;
    this.shown = wanted;

    const labels = [
      ...legend.map((row) => this.roleField(row, row.value === questions[0]?.value)),
      ...(width === null ? [] : [this.widthField(width)]),
    ];
    const focused = [...list.children].findIndex((label) => label.contains(document.activeElement));
    const wasAnswered = this.question.contains(document.activeElement);
    list.replaceChildren(...labels);
    this.question.replaceChildren(...(questions[0] ? this.questionParts(questions[0]) : []));
    if (wasAnswered) this.focus();
    else if (focused >= 0) {
      (labels[focused] ?? labels[0])?.querySelector<HTMLElement>('select, input')?.focus();
    }
  }

  /** Focuses the likeliest answer, or the first row if nothing is asked. */
  focus(): void {
    this.root.querySelector<HTMLElement>('button, select')?.focus();
  }

  private answer(roles: Record<string, CellRole>): void {
    this.pick({ ...this.options, legend: { ...this.options.legend, ...roles } });
  }

  private questionParts({ value, reason, answers }: Question): HTMLElement[] {
    const buttons = answers.map((roles) => {
      const pairs = Object.entries(roles).map(([named, role]) => `${nameOf(named)} as ${role}`);
      const label =
        pairs.length > 1 || !roles[value]
          ? `Read ${pairs.join(', and ')}`
          : upperFirst(roles[value]);
      return Object.assign(element('button', '', label), {
        type: 'button',
        onclick: () => this.answer(roles),
      });
    });
    return [element('p', '', `${reason} What is it?`), element('p', 'line', ...buttons)];
  }

  private roleField({ value, count, role }: LegendRow, isAsked: boolean): HTMLElement {
    const select = element('select', '', ...optionsOf(CELL_ROLES));
    select.value = role;
    select.onchange = () => this.answer({ [value]: select.value as CellRole });
    const name = element('code', '', value.trim() || '␣');
    const className = `${isAsked ? 'unsure' : ''} ${value.length > 3 ? 'long' : ''}`;
    return element('label', className, name, element('span', '', `×${count}`), select);
  }

  private widthField(value: number | string): HTMLElement {
    const input = Object.assign(element('input'), {
      type: 'number',
      min: MIN_SIDE,
      max: MAX_SIDE,
      value,
    });
    input.onchange = () => this.pick({ ...this.options, width: numberIn(input) });
    return element('label', '', 'Cells a row', input);
  }
}
