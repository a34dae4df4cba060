import { chunk, clamp } from 'lodash-es';
import type { GhostSpec } from '../engine/rule-set';
import { Grid } from '../maze/grid';
import type { Point } from '../maze/point';
import type { Problem } from '../maze/problem';
import { GHOST } from '../maze/tiles';
import { Component, element, fill, setVariables } from '../play/dom';
import { drawWalls, setCellSize } from '../play/view/walls';
import { tallyOf } from './check-pane';
import type { DrawnLevel } from './draft';
import { classesOf } from './toolbox';
import markup from './map-view.html';

const LARGEST_CELL = 64;
/** A larger map has plain blocks for walls: thousands of outline pieces would slow every stroke. */
const MOST_OUTLINED_CELLS = 2500;
const NO_WALLS = new Grid([' ']);

/** Draws the level being edited: a grid of divs like the game's, with its problems marked. */
export class MapView extends Component {
  /** The scrolling area that takes the focus, and the map inside it. */
  readonly area = this.part('map-area');
  readonly map = this.part('map');
  private cells: HTMLElement[] = [];
  private grid = new Grid(['']);
  private problems: readonly Problem[] = [];
  private zoom = 1;
  private fitting = LARGEST_CELL;

  constructor(showProblems: () => void) {
    super(markup);
    new ResizeObserver(() => this.fit()).observe(this.area);
    this.part('map-tally').onclick = showProblems;
    this.part('editor-notice').onclick = () => this.showNotice('');
    this.part('zoom-in').onclick = () => this.zoomBy(1.5);
    this.part('zoom-out').onclick = () => this.zoomBy(1 / 1.5);
  }

  get isLarge(): boolean {
    return this.grid.size > MOST_OUTLINED_CELLS;
  }

  /** Without `problems`, the marks stay as they were. */
  draw(
    level: DrawnLevel,
    ghosts: readonly Pick<GhostSpec, 'id'>[],
    problems = this.problems,
  ): void {
    this.problems = problems;
    const before = this.grid;
    const grid = (this.grid = new Grid(level.map));
    if (grid.width !== before.width || grid.height !== before.height) this.build();
    if (grid.symbols !== before.symbols || grid.width !== before.width) {
      drawWalls(this.part('map-walls'), this.isLarge ? NO_WALLS : grid);
    }
    setVariables(this.map, { 'level-wall': level.colors?.wall, 'level-dot': level.colors?.dot });

    const marks = this.marks(problems);
    for (const point of level.noUp ?? []) {
      const cell = grid.cellAt(point);
      marks.set(cell, `no-up ${marks.get(cell) ?? ''}`);
    }
    let ghostsDrawn = 0;
    this.cells.forEach((cell, index) => {
      const symbol = grid.symbols[index];
      const ghost = symbol === GHOST && ghosts.at(ghostsDrawn++ % ghosts.length);
      const look = ghost ? `ghost ghost-${ghost.id}` : classesOf(symbol);
      const classes = `cell ${look} ${marks.get(index) ?? ''}`.trim();
      if (cell.className !== classes) cell.className = classes;
    });
  }

  showNotice(text: string): void {
    this.part('editor-notice').textContent = text;
  }

  /** Says what the cursor is on. */
  showPlace(text: string, severity = ''): void {
    Object.assign(this.part('map-place'), { textContent: text, className: severity });
  }

  /** Counts the worst problems, on a button that leads to their list. */
  showTally(problems: readonly Problem[]): void {
    const { severity, text } = tallyOf(problems);
    Object.assign(this.part('map-tally'), {
      hidden: !severity,
      className: severity,
      textContent: text,
    });
  }

  /** Lets a drag scroll the map instead of painting on it. */
  setScrolling(isScrolling: boolean): void {
    this.area.classList.toggle('scrolling', isScrolling);
  }

  showCursor(point: Point, reveal: boolean): void {
    const cursor = this.part('map-cursor');
    cursor.style.translate = `${point.x * 100}% ${point.y * 100}%`;
    if (reveal) cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The cell under a pointer, which may be off the map. */
  pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.map.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * this.grid.width),
      y: Math.floor(((clientY - top) / height) * this.grid.height),
    };
  }

  /** An error's mark covers a warning's. A problem past the end of a row marks its last cell. */
  private marks(problems: readonly Problem[]): Map<number, string> {
    const { grid } = this;
    const marks = new Map<number, string>();
    for (const { severity, row, column = 1 } of problems) {
      if (row === undefined || severity === 'note') continue;
      const cell = grid.cellAt({ x: Math.min(column, grid.width) - 1, y: row - 1 });
      if (severity === 'error' || !marks.has(cell)) marks.set(cell, `has-${severity}`);
    }
    return marks;
  }

  private build(): void {
    const { width, height, size } = this.grid;
    this.cells = Array.from({ length: size }, () => element('div'));
    // The browser repaints only the rows that a stroke touches.
    fill(
      this.part('map-cells'),
      chunk(this.cells, width).map((row) => element('div', '', ...row)),
    );
    setVariables(this.map, { columns: width, rows: height });
    this.map.classList.toggle('plain', this.isLarge);
    this.zoom = 1;
    this.fit();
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
    const { width, height } = this.grid;
    this.fitting = Math.min(LARGEST_CELL, offsetWidth / (width + 1), offsetHeight / (height + 1));
    setCellSize(this.map, Math.min(LARGEST_CELL, this.fitting * this.zoom));
  }
}
