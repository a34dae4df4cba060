import { type CellSet, hasCell } from '../../engine/cell-set';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Maze } from '../../maze/maze';
import { tileOf } from '../../maze/tiles';
import { element, fill } from '../dom';

/** The grid of cells. Drawing swaps classes on the cells that changed, and touches no others. */
export class Board {
  private cells: HTMLElement[] = [];
  private maze: Maze | null = null;
  private uneaten: CellSet = [];
  /** The classes that characters and fruit have put on each cell. */
  private worn = new Map<number, string>();

  constructor(private readonly root: HTMLElement) {}

  draw(game: Game): void {
    const { maze } = game.stage;
    if (maze !== this.maze) this.build(maze, game.state.uneaten);

    const before = this.worn;
    this.worn = classesByCell(game);
    for (const cell of this.syncDots(game.state.uneaten)) this.paint(maze, cell);
    for (const cell of before.keys()) if (!this.worn.has(cell)) this.paint(maze, cell);
    for (const [cell, classes] of this.worn) {
      if (before.get(cell) !== classes) this.paint(maze, cell);
    }
  }

  private build(maze: Maze, uneaten: CellSet): void {
    this.maze = maze;
    this.uneaten = [...uneaten];
    this.worn = new Map();
    this.cells = Array.from(maze.symbols, (_, cell) => element('div', this.terrain(maze, cell)));
    this.root.dataset.width = String(maze.width);
    this.root.dataset.height = String(maze.height);
    fill(this.root, this.cells);
  }

  /** Takes over the state's dots, and returns the cells where they differ from those drawn. */
  private syncDots(uneaten: CellSet): number[] {
    const changed: number[] = [];
    for (let word = 0; word < uneaten.length; word++) {
      if (uneaten[word] === this.uneaten[word]) continue;
      for (let cell = word * 32; cell < (word + 1) * 32; cell++) {
        if (hasCell(uneaten, cell) !== hasCell(this.uneaten, cell)) changed.push(cell);
      }
      this.uneaten[word] = uneaten[word];
    }
    return changed;
  }

  private paint(maze: Maze, cell: number): void {
    const worn = this.worn.get(cell);
    this.cells[cell].className = this.terrain(maze, cell) + (worn ? ` ${worn}` : '');
  }

  private terrain({ symbols }: Maze, cell: number): string {
    const { className, edible } = tileOf(symbols[cell]);
    const isEaten = edible && !hasCell(this.uneaten, cell);
    return className && !isEaten ? `cell ${className}` : 'cell';
  }
}

/** The classes that the fruit and the characters put on their cells. */
function classesByCell({ state, pacman, ghosts }: Game): Map<number, string> {
  const worn = new Map<number, string>();
  const wear = (cell: number, classes: string[]): void => {
    const others = worn.get(cell);
    worn.set(cell, (others ? [others, ...classes] : classes).join(' '));
  };
  if (state.fruit) wear(state.fruit.cell, ['fruit', state.fruit.kind]);
  wear(pacman.state.cell, pacman.classes);
  // A cell that ghosts share names them all, and takes its look from the most dangerous one.
  const taken = new Set<number>();
  for (const ghost of [...ghosts].sort((a, b) => danger(b) - danger(a))) {
    const { cell } = ghost.state;
    wear(cell, taken.has(cell) ? [`ghost-${ghost.role.id}`] : ghost.classes);
    taken.add(cell);
  }
  return worn;
}

function danger({ state }: Ghost): number {
  if (state.status === 'eaten') return 0;
  return state.frightened ? 1 : 2;
}
