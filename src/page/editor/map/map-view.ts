import { clamp } from 'lodash-es';
import type { Point } from '../../../maze/point';
import type { Problem } from '../../../maze/problem';
import { element, setVariables } from '../../../play/dom';
import { setCellSize } from '../../../play/view/walls';
import type { DrawnLevel } from '../draft/draft-level';
import { Picture } from './picture';
import type { Area } from './selected-area';

const LARGEST_CELL = 64;
/** In a smaller cell, a picture's pixels can't be made out. */
const LEGIBLE_CELL = 16;

/** The picture of the level being edited, with its cursor, selection and zoom. It is drawn by hand, for speed. */
export class MapView {
  private readonly picture = new Picture();
  /** `area` scrolls and takes the focus, and `surface` is the map inside it. */
  readonly surface = Object.assign(this.picture.root, { id: 'map', ariaHidden: 'true' });
  readonly area = element('div', '', this.surface);
  private readonly cursor = Object.assign(element('div'), { id: 'map-cursor' });
  private readonly selection = Object.assign(element('div'), { id: 'map-selection', hidden: true });
  private zoom = 1;
  /** The size of a cell, in pixels, at which the whole map fits. */
  private fitting = LARGEST_CELL;

  constructor() {
    const { area } = this;
    Object.assign(area, {
      id: 'map-area',
      role: 'application',
      ariaLabel: 'The maze',
      tabIndex: 0,
      autofocus: true,
    });
    area.setAttribute('aria-describedby', 'map-help');
    this.surface.append(this.selection, this.cursor);
    // Fitting the map can take a scroll bar away, which would resize the content box inside this callback.
    new ResizeObserver(() => this.fit()).observe(area, { box: 'border-box' });
  }

  /** `lit` are the cells that an import asks about. */
  draw(level: DrawnLevel, problems: readonly Problem[], lit?: readonly number[]): HTMLElement {
    if (this.picture.draw(level, problems, lit)) {
      this.zoom = 1;
      this.fit();
    }
    return this.area;
  }

  showSelection(area: Area | null): void {
    this.selection.hidden = !area;
    setVariables(this.selection, { ...area });
  }

  showCursor({ x, y }: Point, reveal: boolean): void {
    this.cursor.style.translate = `${x * 100}% ${y * 100}%`;
    if (reveal) this.cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The cell under a pointer, which may be off the map. */
  pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    const { grid } = this.picture;
    return {
      x: Math.floor(((clientX - left) / width) * grid.width),
      y: Math.floor(((clientY - top) / height) * grid.height),
    };
  }

  /** Keeps the middle of the view where it is. */
  zoomBy(factor: number): void {
    const { area } = this;
    const x = (area.scrollLeft + area.clientWidth / 2) / area.scrollWidth;
    const y = (area.scrollTop + area.clientHeight / 2) / area.scrollHeight;
    this.zoom = clamp(this.zoom * factor, 1, LARGEST_CELL / this.fitting);
    this.fit();
    area.scrollTo(
      x * area.scrollWidth - area.clientWidth / 2,
      y * area.scrollHeight - area.clientHeight / 2,
    );
  }

  /** Brings a cell into the middle, and zooms in if it is too small to show a picture. With no cell, all of the map fits again. */
  closeUp(cell?: Point): void {
    const { area, picture } = this;
    this.fit();
    this.zoom = cell && this.fitting < LEGIBLE_CELL ? (2 * LEGIBLE_CELL) / this.fitting : 1;
    this.fit();
    if (!cell) return;
    area.scrollTo(
      ((cell.x + 0.5) / picture.grid.width) * area.scrollWidth - area.clientWidth / 2,
      ((cell.y + 0.5) / picture.grid.height) * area.scrollHeight - area.clientHeight / 2,
    );
  }

  private fit(): void {
    const { offsetWidth, offsetHeight } = this.area;
    if (offsetWidth === 0) return;
    const { width, height } = this.picture.grid;
    this.fitting = Math.min(LARGEST_CELL, offsetWidth / (width + 1), offsetHeight / (height + 1));
    setCellSize(this.surface, Math.min(LARGEST_CELL, this.fitting * this.zoom));
  }
}
