import { type Direction, DIRECTION_NAMES, LEFT, opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { Character } from './character';
import type { PacmanState } from './state';

/** The player's character: it keeps going, and remembers a turn until it can make it. */
export class Pacman extends Character<PacmanState> {
  static atStart(maze: Maze): PacmanState {
    return { cell: maze.starts.player, offset: 0, facing: LEFT, wanted: null };
  }

  get speed(): number {
    return this.game.stage.pacmanSpeed;
  }

  get isStopped(): boolean {
    const { cell, offset, facing } = this.state;
    return offset === 0 && !this.maze.isOpen(cell, facing);
  }

  get classes(): string[] {
    const { facing, wanted } = this.state;
    const classes = ['pacman', `faces-${DIRECTION_NAMES[facing]}`];
    if (wanted !== null) classes.push(`wants-${DIRECTION_NAMES[wanted]}`);
    if (this.isStopped) classes.push('stopped');
    return classes;
  }

  /** Turning back is instant. Any other turn waits, until another press replaces or cancels it. */
  steer(direction: Direction): void {
    const { state } = this;
    const canTurnBack = state.offset !== 0 || this.maze.isOpen(state.cell, direction);
    if (direction === opposite(state.facing) && canTurnBack) this.turnBack();
    state.wanted = direction === state.facing ? null : direction;
  }

  protected chooseExit(): Direction | null {
    const { state, maze } = this;
    const { cell, facing, wanted } = state;
    if (wanted !== null && maze.isOpen(cell, wanted)) {
      state.wanted = null;
      return wanted;
    }
    return maze.isOpen(cell, facing) ? facing : null;
  }
}
