import { html, type TemplateResult } from 'lit-html';
import { chunk, isEqual } from 'lodash-es';
import type { Level } from '../../../engine/level';
import { Grid } from '../../../maze/grid';
import type { Problem } from '../../../maze/problem';
import { showArt } from '../../../play/art/show';
import { element, setVariables } from '../../../play/dom';
import { clearTint, tintGhost } from '../../../play/view/ghost-tint';
import { levelColors, showGround } from '../../../play/view/ground';
import { drawWalls } from '../../../play/view/walls';
import { thumbnail } from '../../ui/thumbnail';
import type { PlayingGhost } from '../cast/ghosts-in-play';
import type { Rows } from './drawing';
import { type StartersByCell, startersByCell } from './starters';
import { classesOf, ghostClasses, showWallSwatch } from './swatches';

/** A larger map has plain blocks for walls: thousands of outline pieces would slow every stroke. */
const MOST_OUTLINED_CELLS = 2500;
/** A large map is cut into bands of this many rows, so that a stroke repaints only one or two. */
const ROWS_IN_BAND = 4;
/** A shared start shows this many of its ghosts, and a count if it has more. */
const MOST_FIGURES = 4;
const NO_WALLS = new Grid([' ']);

export function isLarge(rows: Rows): boolean {
  return rows.length * rows[0].length > MOST_OUTLINED_CELLS;
}

/** A level's thumbnail, in the level's own look. */
export function smallPicture(level: Level): TemplateResult {
  return html`<span class="art">${thumbnail(level)}</span>`;
}

/** A ghost that is drawn inside a cell, because it shares that cell or isn't painted on it. */
function figureOf(ghost: PlayingGhost): HTMLElement {
  const figure = element('i', `${ghostClasses(ghost)}${ghost.at ? '' : ' unpainted'}`);
  tintGhost(figure, { ...ghost, color: ghost.color });
  return figure;
}

/** A level as a grid of divs like the game's, with its problems marked. Its owner sets `--cell`. */
export class Picture {
  grid = new Grid(['']);
  private readonly rows = element('div', 'rows');
  private readonly walls = element('div', 'walls');
  /** The cells lie over the walls, as in a game, so that a wall's own picture is seen. */
  readonly root = element('div', 'picture', this.walls, this.rows);
  private cells: HTMLElement[] = [];
  /** The classes that each cell has beyond its symbol's. */
  private extras = new Map<number, string>();
  private starters: StartersByCell = {};

  /** Touches only the cells that changed. Returns whether the map's size did. */
  draw(
    level: Level & { map: Rows },
    problems: readonly Problem[],
    lit: readonly number[] = [],
  ): boolean {
    const { grid: before, extras: extrasBefore } = this;
    const grid = (this.grid = new Grid(level.map, level.legend));
    const isResized = grid.width !== before.width || grid.height !== before.height;
    const isAllNew = isResized || !isEqual(grid.legend, before.legend);
    if (isResized) this.build();
    drawWalls(this.walls, isLarge(grid.rows) ? NO_WALLS : grid, level);
    setVariables(this.root, levelColors(level));
    showGround(this.root, level.colors?.background);
    showWallSwatch(this.root, level);
    showArt(this.root, level);

    const extras = (this.extras = this.extrasOf(level, problems, lit));
    const isChanged = (symbol: string, cell: number): boolean =>
      isResized ||
      symbol !== before.symbols[cell] ||
      (isAllNew && (grid.tiles[cell].own ?? before.tiles[cell].own) !== undefined);
    const remarked = [...extras.keys(), ...(isResized ? [] : extrasBefore.keys())].filter(
      (cell) => extras.get(cell) !== extrasBefore.get(cell),
    );
    const changed = new Set([...grid.cellsWhere(isChanged), ...remarked]);
    const had = isResized ? {} : this.starters;
    this.starters = startersByCell(level, grid, !isLarge(grid.rows));
    for (const cell of Object.keys({ ...had, ...this.starters }).map(Number)) {
      if (!isEqual(had[cell], this.starters[cell])) changed.add(cell);
    }
    for (const cell of changed) this.drawCell(cell, cell in had);
    return isResized;
  }

  private drawCell(cell: number, hadStarters: boolean): void {
    const [target, tile] = [this.cells[cell], this.grid.tiles[cell]];
    const { ghosts = [], hasEater } = this.starters[cell] ?? {};
    const sole = ghosts.length === 1 && ghosts[0].at ? ghosts[0] : undefined;
    const figures = [
      ...(sole ? [] : ghosts.slice(0, MOST_FIGURES).map(figureOf)),
      ...(ghosts.length > MOST_FIGURES ? [element('b', 'sharers', `×${ghosts.length}`)] : []),
      ...(hasEater ? [element('i', 'pacman stopped unpainted')] : []),
    ];
    // A `G` on which no ghost starts is drawn faintly.
    const start = ghosts.length === 0 ? 'ghost idle' : '';
    const bare = tile.start === 'ghost' ? start : classesOf(tile);
    target.className = `cell ${sole ? ghostClasses(sole) : bare}${this.extras.get(cell) ?? ''}`;
    if (figures.length > 0) target.classList.add('has-figures');
    if (ghosts.length > 1) target.classList.add('shared');
    if (tile.own) target.dataset.symbol = tile.symbol;
    else target.removeAttribute('data-symbol');
    if (hadStarters) clearTint(target);
    if (hadStarters || figures.length > 0) target.replaceChildren(...figures);
    if (sole) tintGhost(target, { ...sole, color: sole.color });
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
