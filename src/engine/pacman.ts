import { type Direction, DIRECTION_NAMES, LEFT, opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import type { Paths } from '../maze/paths';
import { Character } from './character';
import type { CharacterState } from './state';

/** The hero. He keeps going, and remembers a turn until he can make it. */
export class Pacman extends Character {
  static atStart(maze: Maze): CharacterState {
    const cell = maze.starts.pacman;
    return { cell, offset: 0, facing: LEFT, wanted: null, teleported: false, notes: {} };
  }

  get paths(): Paths {
    return this.maze.pathsFor('pacman', this.game.state.openLocks);
  }

  get speed(): number {
    const { stage, state } = this.game;
    const { pacmanSpeed = 1 } = this.maze.tiles[this.state.cell];
    const speed =
      (state.energizerTicks > 0 ? stage.energizedSpeed : stage.pacmanSpeed) * pacmanSpeed;
    return this.game.paced(stage.hooks.pacmanSpeed?.(this, speed) ?? speed);
  }

  get isStopped(): boolean {
    const { cell, offset, facing } = this.state;
    return offset === 0 && !this.paths.isOpen(cell, facing);
  }

  /** Whether he is stopped, and stays so until the next press. */
  get isStanding(): boolean {
    if (!this.isStopped) return false;
    const { cell, wanted } = this.state;
    const turnsAtWall = this.game.stage.behaviours.atWall === 'turn';
    return !this.paths.exits(cell).some((exit) => turnsAtWall || exit === wanted);
  }

  get classes(): string[] {
    const { facing, wanted } = this.state;
    const classes = ['pacman', `faces-${DIRECTION_NAMES[facing]}`];
    if (wanted !== null) classes.push(`wants-${DIRECTION_NAMES[wanted]}`);
    if (this.isStopped) classes.push('stopped');
    return this.game.stage.hooks.pacmanClasses?.(this, classes) ?? classes;
  }

  /** He turns back, or takes a junction that he has just passed, at once. Any other turn waits. */
  steer(direction: Direction): void {
    const { state } = this;
    if (direction === opposite(state.facing)) {
      if (this.canTurnBack) this.turnBack();
    } else if (this.canTurnLate(direction)) {
      // His offset stays, so what he moved past the centre carries into the new corridor.
      state.facing = direction;
    }
    state.wanted = direction === state.facing ? null : direction;
  }

  private canTurnLate(direction: Direction): boolean {
    const { cell, offset, teleported } = this.state;
    // Turning back on the way in, and then aside, must not take him across a teleporter unmoved.
    if (this.maze.twins.has(cell) && !teleported) return false;
    return this.game.rules.lateTurns && offset > 0 && this.paths.isOpen(cell, direction);
  }

  /** He can't turn against an arrow that he is on, or that he has just left. */
  private get canTurnBack(): boolean {
    const { cell, offset, facing } = this.state;
    if (offset > 0) return this.maze.tiles[cell].arrow !== facing;
    return this.paths.isOpen(cell, opposite(facing));
  }

  protected override enteredCell(): void {
    this.game.stage.hooks.onEnter?.(this.game, this.state.cell);
  }

  protected chooseExit(): Direction | null {
    const { cell, facing } = this.state;
    const exits = this.paths.exits(cell);
    const exit = this.takeWanted(exits) ?? (exits.includes(facing) ? facing : null);
    if (exit !== null || this.game.stage.behaviours.atWall === 'stop') return exit;
    return this.randomExit(this.paths.exits(cell, opposite(facing)));
  }
}
