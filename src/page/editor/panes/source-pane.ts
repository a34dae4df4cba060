import { withoutPage } from '../../../formats/exported-page';
import { isOwnText, readOwnText } from '../../../formats/own-text';
import { Component } from '../../../play/dom';
import type { Draft } from '../draft/draft';
import { LegendPicker } from '../import/legend-picker';
import markup from './source-pane.html';

/** The map as text beside the picture, and the legend of a maze that was imported. */
export class SourcePane extends Component {
  private readonly field = this.part<HTMLTextAreaElement>('map-source');
  private readonly picker = new LegendPicker((options) => this.draft().reimport(options));

  constructor(private readonly draft: () => Draft) {
    super(markup);
    const { field } = this;
    this.root.append(this.picker.root);
    field.oninput = () => draft().type(field.value, field);
  }

  /** While a pack is edited, another's text that is pasted here is taken whole. False for any other paste. */
  pastePack(event: ClipboardEvent): boolean {
    if (event.target !== this.field || !this.draft().contents.pack) return false;
    const text = withoutPage(event.clipboardData?.getData('text/plain') ?? '');
    if (!isOwnText(text) || !('pack' in readOwnText(text))) return false;
    event.preventDefault();
    this.draft().type(text);
    return true;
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
