import { type CellSet, hasCell } from '../../engine/cell-set';
import { itemAt } from '../../engine/dots';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { GhostRole } from '../../engine/ghost-roles';
import type { Maze } from '../../maze/maze';
import { classesOnceTaken } from '../../maze/own-tiles';
import type { Locks } from '../../maze/tiles';
import { element, fill } from '../dom';
import { clearTint, needsTint, tintGhost } from './ghost-tint';
import { drawnClasses } from './heading';
import { CellMarks, marksOf } from './marks';

/** What characters and fruit put on a cell: their classes, and the colour of the ghost that shows. */
interface Worn {
  readonly classes: string;
  readonly role?: GhostRole;
}

/** The grid of cells. Drawing swaps classes on the cells that changed, and touches no others. */
export class Board {
  private cells: HTMLElement[] = [];
  private maze: Maze | null = null;
  private uneaten: CellSet = [];
  private energizers: CellSet = [];
  private openLocks: Locks = 0;
  private marks = new CellMarks();
  private worn = new Map<number, Worn>();

  constructor(readonly root: HTMLElement) {}

  draw(game: Game): void {
    const { maze, level } = game.stage;
    const { uneaten, energizers, openLocks } = game.state;
    if (maze !== this.maze) this.build(game);

    const before = this.worn;
    this.worn = wornByCell(game);
    for (const cell of sync(this.uneaten, uneaten)) this.paint(game, cell);
    for (const cell of sync(this.energizers, energizers)) this.paint(game, cell);
    for (const cell of this.syncGates(maze, openLocks)) this.paint(game, cell);
    for (const cell of this.marks.sync(marksOf(game))) this.paint(game, cell);
    for (const [cell, { role }] of before) {
      const now = this.worn.get(cell);
      if (role && role !== now?.role && needsTint(role, level)) clearTint(this.cells[cell]);
      if (!now) this.paint(game, cell);
    }
    for (const [cell, { classes, role }] of this.worn) {
      const was = before.get(cell);
      if (role && role !== was?.role && needsTint(role, level)) tintGhost(this.cells[cell], role);
      if (classes !== was?.classes) this.paint(game, cell);
    }
  }

  private build(game: Game): void {
    const { maze } = game.stage;
    const { uneaten, energizers, openLocks } = game.state;
    this.maze = maze;
    this.openLocks = openLocks;
    this.uneaten = [...uneaten];
    this.energizers = [...energizers];
    this.worn = new Map();
    this.marks = new CellMarks();
    this.cells = maze.tiles.map(({ own, symbol }, cell) => {
      const div = element('div', terrain(game, cell));
      if (own) div.dataset.symbol = symbol;
      return div;
    });
    this.root.dataset.width = String(maze.width);
    this.root.dataset.height = String(maze.height);
    fill(this.root, this.cells);
  }

  /** Takes over the state's locks, and returns the gates that have opened or shut. */
  private syncGates(maze: Maze, openLocks: Locks): number[] {
    const changed = openLocks ^ this.openLocks;
    this.openLocks = openLocks;
    return changed ? maze.cellsBySymbol(({ gate = 0 }) => gate & changed).flat() : [];
  }

  private paint(game: Game, cell: number): void {
    const worn = this.worn.get(cell);
    this.cells[cell].className =
      terrain(game, cell) + this.marks.on(cell) + (worn ? ` ${worn.classes}` : '');
  }
}

/** The classes of a cell with nobody on it. */
function terrain(game: Game, cell: number): string {
  const item = itemAt(game, cell);
  const tile = game.stage.maze.tiles[cell];
  if (item) return `cell ${item.className}`;
  const { className, edible, pickup, own, gate = 0 } = tile;
  if (own && pickup) return `cell ${classesOnceTaken(tile)}`.trim();
  if (!className || edible || pickup) return 'cell';
  return gate & game.state.openLocks ? `cell ${className} open` : `cell ${className}`;
}

/** Brings a set that has been drawn up to date, and returns the cells where it differed. */
function sync(drawn: CellSet, now: CellSet): number[] {
  const changed: number[] = [];
  for (let word = 0; word < now.length; word++) {
    if (now[word] === drawn[word]) continue;
    for (let cell = word * 32; cell < (word + 1) * 32; cell++) {
      if (hasCell(now, cell) !== hasCell(drawn, cell)) changed.push(cell);
    }
    drawn[word] = now[word];
  }
  return changed;
}

function wornByCell({ state, pacman, ghosts }: Game): Map<number, Worn> {
  const worn = new Map<number, Worn>();
  const wear = (cell: number, classes: string[], role?: GhostRole): void => {
    const others = worn.get(cell);
    worn.set(cell, { classes: (others ? [others.classes, ...classes] : classes).join(' '), role });
  };
  if (state.fruit) wear(state.fruit.cell, ['fruit', state.fruit.kind]);
  wear(pacman.state.cell, drawnClasses(pacman));
  // A cell that ghosts share names them all, and takes its look from the most dangerous one.
  const onBoard = ghosts.filter(({ state }) => state.status !== 'gone');
  for (const ghost of onBoard.sort((a, b) => danger(b) - danger(a))) {
    const { cell } = ghost.state;
    const shown = worn.get(cell)?.role;
    wear(
      cell,
      shown ? [`ghost-${ghost.role.id}`, 'crowded'] : drawnClasses(ghost),
      shown ?? ghost.role,
    );
  }
  return worn;
}

function danger({ state }: Ghost): number {
  if (state.status === 'eaten') return 0;
  return state.frightened ? 1 : 2;
}
