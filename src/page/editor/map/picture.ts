import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { chunk } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { isLight } from '../../../formats/palette';
import { Grid } from '../../../maze/grid';
import type { Problem } from '../../../maze/problem';
import { tidyRows } from '../../../maze/rows';
import { GHOST, TILES } from '../../../maze/tiles';
import { element, setVariables } from '../../../play/dom';
import { clearTint, tintGhost } from '../../../play/view/ghost-tint';
import { drawWalls } from '../../../play/view/walls';
import { thumbnail } from '../../ui/thumbnail';
import { whenChanged } from '../fields';
import type { Rows } from './drawing';
import { ghostsOf } from '../panes/ghost-edits';

/** A larger map has plain blocks for walls: thousands of outline pieces would slow every stroke. */
const MOST_OUTLINED_CELLS = 2500;
/** A large map is cut into bands of this many rows, so that a stroke repaints only one or two. */
const ROWS_IN_BAND = 4;
const NO_WALLS = new Grid([' ']);
const START_CLASSES = {
  pacman: 'pacman stopped',
  ghost: 'ghost ghost-red',
  fruit: 'fruit cherries',
};
const CLASSES = new Map(
  TILES.map(({ symbol, start, slowsGhosts, className }) => [
    symbol,
    start ? START_CLASSES[start] : className || (slowsGhosts ? 'slow' : ''),
  ]),
);

/** The classes that draw a symbol. The editor also draws starts and slow floor, which a game does not. */
export function classesOf(symbol: string): string {
  return CLASSES.get(symbol) ?? '';
}

export function isLarge(rows: Rows): boolean {
  return rows.length * rows[0].length > MOST_OUTLINED_CELLS;
}

/** Gives an element, and all inside it, a level's colours. */
function showColors(target: HTMLElement, { colors = {} }: Pick<Level, 'colors'>): void {
  const { wall, dot, background } = colors;
  setVariables(target, { 'level-wall': wall, 'level-dot': dot, 'level-background': background });
  target.classList.toggle('on-light', background !== undefined && isLight(background));
}

/** A level's thumbnail, in the level's colours. */
export function smallPicture({ map, colors, legend }: Level): TemplateResult {
  const tint = whenChanged([colors], (art: HTMLElement) => showColors(art, { colors }));
  return html`<span class="art" ${tint}
    >${guard([map], () => thumbnail(tidyRows(map, legend).rows))}</span
  >`;
}

/** A level as a grid of divs like the game's, with its problems marked. Its owner sets `--cell`. */
export class Picture {
  grid = new Grid(['']);
  private readonly rows = element('div', 'rows');
  private readonly walls = element('div', 'walls');
  readonly root = element('div', 'picture', this.rows, this.walls);
  private cells: HTMLElement[] = [];
  /** The classes that each cell has beyond its symbol's. */
  private extras = new Map<number, string>();

  /** Touches only the cells that changed. Returns whether the map's size did. */
  draw(
    level: Level & { map: Rows },
    problems: readonly Problem[],
    lit: readonly number[] = [],
  ): boolean {
    const { grid: before, extras: extrasBefore } = this;
    const grid = (this.grid = new Grid(level.map, level.legend));
    const isResized = grid.width !== before.width || grid.height !== before.height;
    if (isResized) this.build();
    if (isResized || grid.symbols !== before.symbols) {
      drawWalls(this.walls, isLarge(grid.rows) ? NO_WALLS : grid);
    }
    showColors(this.root, level);

    const ghosts = ghostsOf(level);
    const starts = grid
      .cellsWith(GHOST)
      .map((cell, index) => ({ ...ghosts[index % ghosts.length], cell, index }));
    const extras = (this.extras = this.extrasOf(level, problems, lit));
    for (const { cell, id } of starts) extras.set(cell, `${extras.get(cell) ?? ''} ghost-${id}`);
    const changed = grid.cellsWhere((symbol, cell) => isResized || symbol !== before.symbols[cell]);
    const remarked = [...extras.keys(), ...(isResized ? [] : extrasBefore.keys())].filter(
      (cell) => extras.get(cell) !== extrasBefore.get(cell),
    );
    for (const cell of [...changed, ...remarked]) {
      const symbol = grid.symbols[cell];
      this.cells[cell].className =
        `cell ${symbol === GHOST ? 'ghost' : grid.tiles[cell].own ? grid.tiles[cell].className : classesOf(symbol)}${extras.get(cell) ?? ''}`;
    }
    for (const cell of changed) {
      if (!isResized && before.symbols[cell] === GHOST) clearTint(this.cells[cell]);
    }
    for (const { cell, id = '', color, index } of starts) {
      tintGhost(this.cells[cell], { id, color, index });
    }
    return isResized;
  }

  /** The classes for lit cells, no-up lines and problems. A problem past the end of a row marks its last cell. */
  private extrasOf(
    level: Level,
    problems: readonly Problem[],
    lit: readonly number[],
  ): Map<number, string> {
    const { grid } = this;
    const extras = new Map<number, string>();
    const add = (cell: number, name: string): void => {
      if (cell >= 0 && cell < grid.size) extras.set(cell, `${extras.get(cell) ?? ''} ${name}`);
    };
    for (const cell of lit) add(cell, 'asked');
    for (const point of level.noUp ?? []) add(grid.cellAt(point), 'no-up');
    for (const { severity, row, column = 1 } of problems) {
      if (row === undefined || severity === 'note') continue;
      add(grid.cellAt({ x: Math.min(column, grid.width) - 1, y: row - 1 }), `has-${severity}`);
    }
    return extras;
  }

  private build(): void {
    const { width, height, size, rows } = this.grid;
    this.cells = Array.from({ length: size }, () => element('div'));
    const bands = chunk(this.cells, width * (isLarge(rows) ? ROWS_IN_BAND : 1));
    this.rows.replaceChildren(...bands.map((band) => element('div', '', ...band)));
    setVariables(this.root, { columns: width, rows: height });
    this.root.classList.toggle('plain', isLarge(rows));
  }
}
