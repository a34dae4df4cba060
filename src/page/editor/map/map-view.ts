import { clamp } from 'lodash-es';
import type { Point } from '../../../maze/point';
import type { Problem } from '../../../maze/problem';
import { tileOf } from '../../../maze/tiles';
import { Component, element, setVariables } from '../../../play/dom';
import { setCellSize } from '../../../play/view/walls';
import { tallyOf } from '../panes/check-pane';
import markup from './map-view.html';
import { Picture } from './picture';
import type { Area } from './selected-area';
import { NO_UP, SCROLL, SELECT, type Tool } from './tools';
import type { DrawnLevel } from '../draft/draft-level';

const LARGEST_CELL = 64;
const PAINTING_HELP = 'Space paints. Right-click erases.';
const HELP = new Map([
  [SELECT, 'Drag to select, and again to move.'],
  [NO_UP, "Hunting ghosts can't go up from these."],
]);

/** The picture of the level being edited, with its cursor, selection, zoom and notices. */
export class MapView extends Component {
  private readonly picture = new Picture();
  /** The scrolling area that takes the focus, and the map inside it. */
  readonly area = this.part('map-area');
  readonly surface = this.picture.root;
  private readonly cursor = Object.assign(element('div'), { id: 'map-cursor' });
  private readonly selection = Object.assign(element('div'), { id: 'map-selection', hidden: true });
  private problems: readonly Problem[] = [];
  private zoom = 1;
  private fitting = LARGEST_CELL;

  constructor(showProblems: () => void) {
    super(markup);
    Object.assign(this.surface, { id: 'map', ariaHidden: 'true' }).append(
      this.selection,
      this.cursor,
    );
    this.area.append(this.surface);
    new ResizeObserver(() => this.fit()).observe(this.area);
    this.part('map-tally').onclick = showProblems;
    this.part('map-help').textContent = PAINTING_HELP;
    this.part('editor-notice').onclick = () => this.showNotice('');
    this.part('zoom-in').onclick = () => this.zoomBy(1.5);
    this.part('zoom-out').onclick = () => this.zoomBy(1 / 1.5);
  }

  /** Without `problems`, the marks stay as they were. */
  draw(level: DrawnLevel, problems = this.problems, lit?: readonly number[]): void {
    const { severity, text } = tallyOf((this.problems = problems));
    Object.assign(this.part('map-tally'), {
      hidden: !severity,
      className: severity,
      textContent: text,
    });
    if (!this.picture.draw(level, problems, lit)) return;
    this.zoom = 1;
    this.fit();
  }

  showNotice(text: string): void {
    this.part('editor-notice').textContent = text;
  }

  showTool(tool: Tool): void {
    this.area.classList.toggle('scrolling', tool === SCROLL);
    this.part('map-help').textContent = HELP.get(tool) ?? PAINTING_HELP;
  }

  showSelection(area: Area | null): void {
    this.selection.hidden = !area;
    setVariables(this.selection, { ...area });
  }

  /** Moves the cursor, and says what it is on. */
  showCursor({ x, y }: Point, reveal: boolean): void {
    const here = this.problems.find(({ row, column }) => row === y + 1 && column === x + 1);
    const what = here?.message ?? tileOf(this.picture.grid.rows[y][x]).name;
    const place = this.part('map-place');
    place.textContent = `Row ${y + 1}, column ${x + 1}: ${what}`;
    place.className = here?.severity ?? '';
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
  private zoomBy(factor: number): void {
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

  private fit(): void {
    const { offsetWidth, offsetHeight } = this.area;
    if (offsetWidth === 0) return;
    const { width, height } = this.picture.grid;
    this.fitting = Math.min(LARGEST_CELL, offsetWidth / (width + 1), offsetHeight / (height + 1));
    setCellSize(this.surface, Math.min(LARGEST_CELL, this.fitting * this.zoom));
  }
}
