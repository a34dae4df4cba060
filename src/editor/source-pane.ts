import { Component } from '../play/dom';
import type { Draft } from './draft';
import { LegendPicker } from './legend-picker';
import markup from './source-pane.html';

/** The map as text beside the picture, and the legend of a maze that was imported. */
export class SourcePane extends Component {
  private readonly field = this.part<HTMLTextAreaElement>('map-source');
  private readonly picker = new LegendPicker((options) => this.draft().reimport(options));

  constructor(private readonly draft: () => Draft) {
    super(markup);
    const { field } = this;
    this.root.append(this.picker.root);
    field.oninput = (event) => {
      // A run of typing is one undo step, and a paste or a cut is a step of its own.
      const isTyping = !/Paste|Cut|Drop/.test((event as InputEvent).inputType);
      draft().type(field.value, isTyping ? field : null);
    };
  }

  show(): void {
    const { field } = this;
    const { text, level, imported } = this.draft();
    const [shown, wanted] = [field.value, text.replace(/\r\n?/g, '\n')];
    if (shown !== wanted) {
      // Replacing only what differs keeps the caret and the scroll position where they were.
      const start = commonLength(shown, wanted, (_, at) => at);
      const end = commonLength(
        shown.slice(start),
        wanted.slice(start),
        ({ length }, at) => length - 1 - at,
      );
      field.setRangeText(wanted.slice(start, wanted.length - end), start, shown.length - end);
    }
    const rows = Math.min(level.map.length + 3, 36);
    if (field.rows !== rows) field.rows = rows;
    this.picker.show(imported);
  }

  focus(): void {
    this.field.focus();
  }
}

/** How many characters two texts share at one end. `index` gives the place of the nth from that end. */
function commonLength(a: string, b: string, index: (text: string, nth: number) => number): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a[index(a, length)] === b[index(b, length)]) length++;
  return length;
}
