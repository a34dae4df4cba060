import { chunk, clamp } from 'lodash-es';
import type { GhostSpec } from '../engine/rule-set';
import { Grid } from '../maze/grid';
import type { Point } from '../maze/point';
import type { Problem } from '../maze/problem';
import { GHOST } from '../maze/symbols';
import { byId, element, fill, setVariables } from '../page/dom';
import { drawWalls, setCellSize } from '../page/view/walls';
import type { DrawnLevel } from './draft';
import { BRUSHES } from './toolbox';

const LARGEST_CELL = 64;
/** A larger map has plain blocks for walls: thousands of outline pieces would slow every stroke. */
const MOST_OUTLINED_CELLS = 2500;
const NO_WALLS = new Grid([' ']);

/** Draws the level being edited: a grid of divs like the game's, with its problems marked. */
export class Sheet {
  private readonly easel = byId('easel');
  private readonly root = byId('sheet');
  private cells: HTMLElement[] = [];
  private grid = new Grid(['']);
  private problems: readonly Problem[] = [];
  private zoom = 1;
  private fitting = LARGEST_CELL;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.easel);
    byId('zoom-in').onclick = () => this.zoomBy(1.5);
    byId('zoom-out').onclick = () => this.zoomBy(1 / 1.5);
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
      drawWalls(byId('sheet-walls'), this.isLarge ? NO_WALLS : grid);
    }
    setVariables(this.root, { 'level-wall': level.colors?.wall, 'level-dot': level.colors?.dot });

    const marks = this.marks(problems);
    for (const point of level.noUp ?? []) {
      const cell = grid.cellAt(point);
      marks.set(cell, `no-up ${marks.get(cell) ?? ''}`);
    }
    let seat = 0;
    this.cells.forEach((cell, index) => {
      const symbol = grid.symbols[index];
      const ghost = symbol === GHOST && ghosts.at(seat++ % ghosts.length);
      const look = ghost ? `as-ghost as-${ghost.id}` : BRUSHES.get(symbol)?.look;
      const classes = `cell ${look} ${marks.get(index) ?? ''}`.trim();
      if (cell.className !== classes) cell.className = classes;
    });
  }

  showCursor(point: Point, reveal: boolean): void {
    const cursor = byId('sheet-cursor');
    cursor.style.translate = `${point.x * 100}% ${point.y * 100}%`;
    if (reveal) cursor.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** The cell under a pointer, which may be off the map. */
  pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.root.getBoundingClientRect();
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
      byId('sheet-cells'),
      chunk(this.cells, width).map((row) => element('div', '', ...row)),
    );
    setVariables(this.root, { columns: width, rows: height });
    this.root.classList.toggle('plain', this.isLarge);
    this.zoom = 1;
    this.fit();
  }

  /** Keeps the middle of the view where it is. */
  private zoomBy(factor: number): void {
    const { easel } = this;
    const x = (easel.scrollLeft + easel.clientWidth / 2) / easel.scrollWidth;
    const y = (easel.scrollTop + easel.clientHeight / 2) / easel.scrollHeight;
    this.zoom = clamp(this.zoom * factor, 1, LARGEST_CELL / this.fitting);
    this.fit();
    easel.scrollTo(
      x * easel.scrollWidth - easel.clientWidth / 2,
      y * easel.scrollHeight - easel.clientHeight / 2,
    );
  }

  private fit(): void {
    const { offsetWidth, offsetHeight } = this.easel;
    if (offsetWidth === 0) return;
    const { width, height } = this.grid;
    this.fitting = Math.min(LARGEST_CELL, offsetWidth / (width + 1), offsetHeight / (height + 1));
    setCellSize(this.root, Math.min(LARGEST_CELL, this.fitting * this.zoom));
  }
}
