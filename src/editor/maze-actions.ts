import { clamp } from 'lodash-es';
import { MAX_SIDE, MIN_SIDE } from '../maze/limits';
import { byId } from '../page/dom';
import type { Draft } from './draft';
import { fillWithDots, mirror, resize, type Rows } from './drawing';

/** The controls that change the whole map at once: mirror, fill and resize. */
export class MazeActions {
  private readonly width = byId<HTMLInputElement>('map-width');
  private readonly height = byId<HTMLInputElement>('map-height');
  /** Resizes in a row all start from one drawing, so that growing again brings back what was cut. */
  private resizing: { original: Rows; result: Rows } | null = null;

  constructor(private readonly draft: () => Draft) {
    const onClick = (id: string, change: (rows: Rows) => Rows): void => {
      byId(id).onclick = () => draft().draw(change(draft().level.map));
    };
    onClick('copy-left', (rows) => mirror(rows, 'leftRight'));
    onClick('copy-top', (rows) => mirror(rows, 'topBottom'));
    onClick('fill-dots', fillWithDots);
    this.width.onchange = this.height.onchange = () => this.resize();
  }

  show(): void {
    const { map } = this.draft().level;
    this.width.value = String(map[0].length);
    this.height.value = String(map.length);
  }

  private resize(): void {
    const { map } = this.draft().level;
    const side = ({ valueAsNumber }: HTMLInputElement, now: number): number =>
      Number.isNaN(valueAsNumber) ? now : clamp(Math.round(valueAsNumber), MIN_SIDE, MAX_SIDE);
    const original = this.resizing?.result === map ? this.resizing.original : map;
    const result = resize(original, side(this.width, map[0].length), side(this.height, map.length));
    this.draft().draw(result);
    this.resizing = { original, result: this.draft().level.map };
    this.show();
  }
}
