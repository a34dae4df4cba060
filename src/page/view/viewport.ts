import type { Maze } from '../../maze/maze';
import { byId, setVariables } from '../dom';
import { setCellSize } from './walls';

/** A maze whose cells would be smaller than this, in CSS pixels, scrolls instead. */
const SMALLEST_CELL = 10;
const SCROLLING_CELL = 18;
/** Keeps a tiny maze from filling the screen with a few giant cells. */
const FEWEST_CELLS_ACROSS = 12;
/** Room round the maze, in cells, for characters on its edge. */
const MARGIN = 0.25;
/** The "Ready!" banner's width. It shrinks for a narrower maze, which would cut it off. */
const BANNER_CELLS = 6;

/** Fits the maze into the stage, or scrolls it with the player where it can't fit. */
export class Viewport {
  private readonly stage = byId('stage');
  private readonly mazeElement = byId('maze');
  private maze: Maze | null = null;
  private room = { width: 0, height: 0 };
  private cellSize = 0;
  private scrolls = false;
  private focus = 0;

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.stage);
    // Moving to a screen of another density changes no size in CSS pixels.
    window.addEventListener('resize', () => this.fit());
  }

  show(maze: Maze): void {
    this.maze = maze;
    this.focus = maze.starts.player;
    setVariables(this.stage, { columns: maze.width, rows: maze.height });
    this.fit();
  }

  follow(cell: number): void {
    if (cell === this.focus) return;
    this.focus = cell;
    if (this.scrolls) this.scroll();
  }

  private fit(): void {
    const { maze, stage } = this;
    const { width, height } = stage.getBoundingClientRect();
    if (!maze || width === 0 || height === 0) return;
    this.room = { width, height };
    const across = (cells: number): number => Math.max(cells, FEWEST_CELLS_ACROSS) + 2 * MARGIN;
    const fitting = Math.min(width / across(maze.width), height / across(maze.height));
    this.scrolls = fitting < SMALLEST_CELL;
    this.cellSize = setCellSize(stage, this.scrolls ? SCROLLING_CELL : fitting);
    stage.classList.toggle('scrolls', this.scrolls);

    const bannerRow = maze.pointOf(maze.starts.fruit).y + 0.5 + MARGIN;
    setVariables(byId('banner'), {
      'banner-at': this.scrolls ? '35%' : `${bannerRow * this.cellSize}px`,
    });
    const shrink = Math.min(1, maze.width / BANNER_CELLS);
    byId('banner').style.scale = String(shrink);
    for (const bar of [byId('hud'), byId('status')]) {
      setVariables(bar, { 'window-width': `${maze.width * this.cellSize}px` });
    }
    this.scroll();
  }

  private scroll(): void {
    const { maze, room, cellSize } = this;
    if (!maze) return;
    const shift = (at: number, cells: number, pixels: number): number => {
      const hidden = (cells + 2 * MARGIN) * cellSize - pixels;
      return -Math.round(Math.max(0, Math.min(hidden, (at + 0.5) * cellSize - pixels / 2)));
    };
    const { x, y } = maze.pointOf(this.focus);
    this.mazeElement.style.transform = this.scrolls
      ? `translate(${shift(x, maze.width, room.width)}px, ${shift(y, maze.height, room.height)}px)`
      : '';
  }
}
