import { capitalize, inRange } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../../../maze/limits';
import { Component, element } from '../../../play/dom';
import type { Draft } from '../draft/draft';
import { fillWithDots, mirror, moveSide, resize, type Rows, type Side } from './drawing';
import { numberIn, showValue } from '../panes/fields';
import markup from './map-actions.html';

const SIDES: readonly Side[] = ['left', 'right', 'top', 'bottom'];

/** The controls that change the whole map at once: mirror, fill, resize, grow and trim. */
export class MapActions extends Component {
  private readonly width = this.part<HTMLInputElement>('map-width');
  private readonly height = this.part<HTMLInputElement>('map-height');
  /** Resizes in a row all start from one drawing, so that growing again brings back what was cut. */
  private resizing: { original: Rows; result: Rows } | null = null;

  constructor(
    private readonly draft: () => Draft,
    private readonly say: (notice: string) => void,
  ) {
    super(markup);
    const onClick = (id: string, change: (rows: Rows) => Rows): void => {
      this.part(id).onclick = () => draft().draw(change(draft().level.map));
    };
    onClick('copy-left', (rows) => mirror(rows, 'leftRight'));
    onClick('copy-top', (rows) => mirror(rows, 'topBottom'));
    onClick('fill-dots', fillWithDots);
    this.width.onchange = this.height.onchange = () => this.resize();
    for (const side of SIDES) {
      const buttons = [this.sideButton(side, -1), this.sideButton(side, 1)];
      this.part('sides').append(
        element('span', 'side', element('span', '', capitalize(side)), ...buttons),
      );
    }
  }

  show(): void {
    const { map } = this.draft().level;
    showValue(this.width, map[0].length);
    showValue(this.height, map.length);
  }

  private resize(): void {
    const { map } = this.draft().level;
    const original = this.resizing?.result === map ? this.resizing.original : map;
    this.draft().draw(
      resize(original, numberIn(this.width) ?? map[0].length, numberIn(this.height) ?? map.length),
    );
    this.resizing = { original, result: this.draft().level.map };
    this.show();
  }

  private sideButton(side: Side, by: 1 | -1): HTMLElement {
    const button = element('button', '', by > 0 ? '+' : '−');
    button.setAttribute('aria-label', `${by > 0 ? 'Grow' : 'Trim'} the ${side}`);
    button.onclick = () => {
      const rows = moveSide(this.draft().level.map, side, by);
      const fits = [rows.length, rows[0].length].every((cells) =>
        inRange(cells, MIN_SIDE, MAX_SIDE + 1),
      );
      if (fits) {
        this.draft().draw(rows, null, { x: side === 'left' ? by : 0, y: side === 'top' ? by : 0 });
      } else this.say(`A maze has ${MIN_SIDE} to ${MAX_SIDE} cells a side.`);
    };
    return button;
  }
}
