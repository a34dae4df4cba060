import {
  CELL_ROLES,
  type CellRole,
  type ImportedLevel,
  type LegendEntry,
  type ReadOptions,
} from '../import/read-level';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { element } from '../play/dom';
import { numberIn, optionsOf } from './fields';

/** The role that each value has been given or guessed. */
export function legendOf({ legend = [] }: ImportedLevel): Record<string, CellRole> {
  return Object.fromEntries(legend.map(({ value, role }) => [value, role]));
}

/** Says what each value of someone else's maze means, and how wide a flat list is. */
export class LegendPicker {
  private readonly list = element('div');
  readonly root = element(
    'fieldset',
    'legend-picker',
    element('legend', '', 'What each value means'),
    this.list,
  );
  private shown = '';
  private options: ReadOptions = {};

  constructor(private readonly pick: (options: ReadOptions) => void) {}

  show(imported: { reading: ImportedLevel; options: ReadOptions } | null): void {
    const { list } = this;
    const { legend = [], problems = [], rows = [] } = imported?.reading ?? {};
    this.options = imported?.options ?? {};
    const asksWidth =
      this.options.width !== undefined || problems.some(({ code }) => code.endsWith('-width'));
    const width = asksWidth ? (this.options.width ?? rows[0]?.length ?? '') : null;
    this.root.hidden = legend.length === 0 && !asksWidth;
    const wanted = JSON.stringify([legend, width]);
    if (!imported || wanted === this.shown) return;
    this.shown = wanted;

    const guess = legendOf(imported.reading);
    const labels = [
      ...legend.map((entry) => this.roleField(entry, guess)),
      ...(width === null ? [] : [this.widthField(width)]),
    ];
    const focused = [...list.children].findIndex((label) => label.contains(document.activeElement));
    list.replaceChildren(...labels);
    if (focused >= 0) {
      (labels[focused] ?? labels[0])?.querySelector<HTMLElement>('select, input')?.focus();
    }
  }

  private roleField(
    { value, count, role, rival }: LegendEntry,
    guess: Record<string, CellRole>,
  ): HTMLElement {
    const select = element('select', '', ...optionsOf(CELL_ROLES));
    select.value = role;
    select.onchange = () =>
      this.pick({ ...this.options, legend: { ...guess, [value]: select.value as CellRole } });
    const name = element('code', '', value.trim() || '␣');
    const label = element('label', '', name, element('span', '', `×${count}`), select);
    if (!rival) return label;
    label.className = 'unsure';
    label.append(element('b', '', `Or does it mean ${rival}?`));
    return label;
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
