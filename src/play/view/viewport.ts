import type { Maze } from '../../maze/maze';
import { squaredDistance } from '../../maze/point';
import { screenPixel } from '../art/sprite';
import { setVariables } from '../dom';
import { setCellSize } from './walls';

/** How small and how large a maze may be drawn. */
export interface Fit {
  /** A maze whose cells would be smaller than this, in CSS pixels, scrolls instead. */
  readonly smallestCell: number;
  /** A smaller maze is drawn as if it were this wide and high, so that its cells aren't giant. */
  readonly fewestCells: number;
}

/** The elements that are sized or moved to fit the maze. */
interface Parts {
  readonly stage: HTMLElement;
  readonly maze: HTMLElement;
  readonly banner: HTMLElement;
  /** The layers of the maze that are clipped to the screen while it scrolls. */
  readonly clipped: readonly HTMLElement[];
  /** The bars of the score line, which are kept as wide as the maze. */
  readonly bars: readonly HTMLElement[];
}

/** A scrolling maze shows this many cells on the screen's shorter side, none under 16 pixels. */
const SCROLLING_CELLS_ACROSS = 27;
const SMALLEST_SCROLLING_CELL = 16;
/** Only so many cells beyond the screen are painted, and that area moves in steps of half as many. */
const PAINTED_BEYOND = 8;
/** Room round the maze, in cells, for characters on its edge. */
const MARGIN = 0.25;
/** The banner's width. It shrinks for a narrower maze, which would cut it off. */
const BANNER_CELLS = 7;

/** Fits the maze into the stage, or scrolls it with Pacman where it can't fit. */
export class Viewport {
  private maze: Maze | null = null;
  private room = { width: 0, height: 0 };
  private cellSize = 0;
  private scrolls = false;
  private focus = 0;

  constructor(
    private readonly parts: Parts,
    private readonly limits: Fit,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(([{ contentRect }]) => this.fitInto(contentRect));
    observer.observe(parts.stage);
    signal.addEventListener('abort', () => observer.disconnect());
    // Moving to a screen of another density changes no size in CSS pixels.
    window.addEventListener('resize', () => this.fit(), { signal });
  }

  show(maze: Maze): void {
    this.maze = maze;
    this.focus = maze.starts.pacman;
    setVariables(this.parts.stage, { columns: maze.width, rows: maze.height });
    this.fit();
  }

  follow(cell: number): void {
    const { maze, focus } = this;
    this.focus = cell;
    if (!maze || cell === focus || !this.scrolls) return;
    // Through a tunnel or a teleporter, or to a new life, the view cuts instead of sweeping across.
    this.scroll(squaredDistance(maze.pointOf(cell), maze.pointOf(focus)) <= 4);
  }

  private fit(): void {
    const { stage } = this.parts;
    // Unlike its bounding box, the computed size ignores any transform that the page applies.
    const style = getComputedStyle(stage);
    const [width, height] = [style.width, style.height].map(parseFloat);
    if (stage.clientWidth > 0 && stage.clientHeight > 0) this.fitInto({ width, height });
  }

  private fitInto({ width, height }: { width: number; height: number }): void {
    const { maze, limits } = this;
    const { stage, banner, bars } = this.parts;
    if (!maze || width === 0 || height === 0) return;
    this.room = { width, height };
    const across = (cells: number): number => Math.max(cells, limits.fewestCells) + 2 * MARGIN;
    const fitting = Math.min(width / across(maze.width), height / across(maze.height));
    this.scrolls = fitting < limits.smallestCell;
    const scrolling = Math.max(
      SMALLEST_SCROLLING_CELL,
      Math.min(width, height) / SCROLLING_CELLS_ACROSS,
    );
    this.cellSize = setCellSize(stage, this.scrolls ? scrolling : fitting);
    setVariables(stage, { 'screen-pixel': screenPixel() });
    stage.classList.toggle('scrolls', this.scrolls);

    const bannerRow = maze.pointOf(maze.starts.fruit).y + 0.5 + MARGIN;
    setVariables(banner, {
      'banner-at': this.scrolls ? '35%' : `${bannerRow * this.cellSize}px`,
    });
    const shrink = Math.min(1, maze.width / BANNER_CELLS);
    banner.style.scale = String(shrink);
    for (const bar of bars) {
      setVariables(bar, { 'window-width': `${maze.width * this.cellSize}px` });
    }
    this.scroll(false);
  }

  private scroll(glide: boolean): void {
    const { maze, room, cellSize } = this;
    const { style } = this.parts.maze;
    if (!maze || !this.scrolls) {
      style.transform = '';
      return this.paintOnly('');
    }
    const { x, y } = maze.pointOf(this.focus);
    const across = this.span(x, maze.width, room.width / cellSize);
    const down = this.span(y, maze.height, room.height / cellSize);
    style.transitionDuration = glide ? '' : '0s';
    style.transform = `translate(${across.shift}px, ${down.shift}px)`;
    this.paintOnly(`inset(${down.before}px ${across.after}px ${down.after}px ${across.before}px)`);
  }

  /** Without a clip, the browser would paint every cell of the maze again for each dot eaten. */
  private paintOnly(area: string): void {
    for (const layer of this.parts.clipped) layer.style.clipPath = area;
  }

  /** Along one axis, in pixels: how far to shift the maze, and how much to clip off each end. */
  private span(
    at: number,
    cells: number,
    shown: number,
  ): Record<'shift' | 'before' | 'after', number> {
    const first = Math.max(0, Math.min(cells + 2 * MARGIN - shown, at + 0.5 - shown / 2));
    const step = PAINTED_BEYOND / 2;
    const painted = Math.round(first / step) * step;
    return {
      shift: -Math.round(first * this.cellSize),
      before: (painted - PAINTED_BEYOND) * this.cellSize,
      after: (cells - painted - shown - PAINTED_BEYOND) * this.cellSize,
    };
  }
}
