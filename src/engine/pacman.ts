import { type Direction, DIRECTION_NAMES, LEFT, opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import type { Paths } from '../maze/paths';
import { Character } from './character';
import type { CharacterState } from './state';

/** The hero. He keeps going, and remembers a turn until he can make it. */
export class Pacman extends Character {
  static atStart(maze: Maze): CharacterState {
    return { cell: maze.starts.pacman, offset: 0, facing: LEFT, wanted: null, notes: {} };
  }

  get paths(): Paths {
    return this.maze.pathsFor('pacman');
  }

  get speed(): number {
    const { stage, state } = this.game;
    return state.energizerTicks > 0 ? stage.energizedSpeed : stage.pacmanSpeed;
  }

  get isStopped(): boolean {
    const { cell, offset, facing } = this.state;
    return offset === 0 && !this.paths.isOpen(cell, facing);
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
    const canTurnBack = state.offset !== 0 || this.paths.isOpen(state.cell, direction);
    if (direction === opposite(state.facing) && canTurnBack) this.turnBack();
    state.wanted = direction === state.facing ? null : direction;
  }

  protected chooseExit(): Direction | null {
    const { cell, facing } = this.state;
    const exits = this.paths.exits(cell);
    const exit = this.takeWanted(exits) ?? (exits.includes(facing) ? facing : null);
    return exit ?? (this.game.stage.behaviours.atWall === 'turn' ? this.randomExit() : null);
  }
}
