import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { Component, element } from '../play/dom';
import { mapSource } from '../formats/level-export';
import { CELL_ROLES, type CellRole, type ReadOptions } from '../import/read-level';
import type { Draft } from './draft';
import markup from './source-pane.html';

/** The map as text beside the grid, and the picker for a pasted maze's legend and width. */
export class SourcePane extends Component {
  private readonly field = this.part<HTMLTextAreaElement>('map-source');
  private readonly picker = this.part('legend-picker');
  private pickerFor = '';

  constructor(private readonly draft: () => Draft) {
    super(markup);
    this.field.oninput = (event) => {
      // What was picked for one maze means nothing for the next one pasted over it.
      const isPaste = (event as InputEvent).inputType === 'insertFromPaste';
      if (isPaste) draft().type(this.field.value);
      else draft().type(this.field.value, draft().typed?.options, this.field);
    };
  }

  show(): void {
    const { typed, level } = this.draft();
    const text = typed?.text ?? mapSource(level.map);
    if (this.field.value !== text.replace(/\r\n?/g, '\n')) {
      const { scrollTop, scrollLeft } = this.field;
      Object.assign(this.field, { value: text, scrollTop, scrollLeft });
    }
    this.field.rows = Math.min(level.map.length + 3, 36);
    this.showPicker();
  }

  private showPicker(): void {
    const { reading, typed } = this.draft();
    const { legend = [], problems } = reading;
    const asksWidth =
      problems.some(({ code }) => code === 'needs-width' || code === 'assumed-width') ||
      typed?.options.width;
    const asksLegend = problems.some(({ code }) => code === 'needs-legend');
    this.picker.hidden = legend.length === 0 && !asksWidth;
    const wanted = JSON.stringify([legend, asksWidth && reading.rows[0]?.length, asksLegend]);
    if (wanted === this.pickerFor) return;
    this.pickerFor = wanted;

    const guess = Object.fromEntries(legend.map(({ value, role }) => [value, role]));
    const controls: HTMLElement[] = legend.map(({ value, count, role }) => {
      const select = element('select', '', ...CELL_ROLES.map((name) => new Option(name)));
      select.value = role;
      select.onchange = () =>
        this.reread({ legend: { ...guess, [value]: select.value as CellRole } });
      return element(
        'label',
        '',
        element('code', '', value.trim() || '␣'),
        element('span', '', `×${count}`),
        select,
      );
    });
    if (asksWidth) controls.push(this.widthField(reading.rows[0]?.length ?? typed?.options.width));
    if (asksLegend) {
      const accept = element('button', 'accept', 'This is right');
      accept.onclick = () => this.reread({ legend: guess });
      controls.unshift(accept);
    }
    const list = this.picker.querySelector('div');
    const focused = [...(list?.children ?? [])].findIndex((child) =>
      child.contains(document.activeElement),
    );
    list?.replaceChildren(...controls);
    if (focused >= 0) {
      (controls[focused] ?? controls[0])?.querySelector<HTMLElement>('select, input')?.focus();
    }
  }

  private widthField(width?: number): HTMLElement {
    const input = element('input');
    Object.assign(input, { type: 'number', min: MIN_SIDE, max: MAX_SIDE, value: width ?? '' });
    input.onchange = () => this.reread({ width: Math.round(input.valueAsNumber) || undefined });
    return element('label', '', 'Cells a row', input);
  }

  private reread(options: ReadOptions): void {
    this.draft().type(this.field.value, { ...this.draft().typed?.options, ...options });
  }
}
