import { type Direction, opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import type { Paths } from '../maze/paths';
import { moved, type Point } from '../maze/point';
import type { Game } from './game';
import { randomItem } from './random';
import type { CharacterState } from './state';
import { HALF_CELL } from './units';

/** Anything that moves from cell to cell. It works on its own record in the game's state. */
export abstract class Character<State extends CharacterState = CharacterState> {
  readonly maze: Maze;
  /** Where this tick's move began, which tells whether two characters swapped cells. */
  cameFrom: number;

  constructor(
    readonly game: Game,
    readonly state: State,
    /** Its place in the list of ghosts, or null for Pacman. */
    private readonly ghostIndex: number | null = null,
  ) {
    this.maze = game.stage.maze;
    this.cameFrom = state.cell;
  }

  /** The ways through the maze that are open to it just now. */
  abstract get paths(): Paths;

  /** Its speed just now, in steps a tick. */
  abstract get speed(): number;

  /** The CSS classes that its cell wears. */
  abstract get classes(): string[];

  /** Takes a player's press of a direction. */
  abstract steer(direction: Direction): void;

  /** Chooses the way on from a cell's centre. It returns null to stay there. */
  protected abstract chooseExit(): Direction | null;

  protected enteredCell?(): void;

  get point(): Point {
    return this.maze.pointOf(this.state.cell);
  }

  /** The cell at whose centre it next chooses an exit. */
  get nextCentre(): number {
    const { cell, offset, facing, teleported } = this.state;
    if (offset > 0) return this.paths.leadsTo(cell, facing);
    return offset < 0 && !teleported ? (this.maze.twins.get(cell) ?? cell) : cell;
  }

  /** The point that lies some cells in front of it, even if that is in a wall. */
  ahead(cells: number): Point {
    return moved(this.point, this.state.facing, cells);
  }

  /** Moves for one tick. It turns at a cell's centre, and any steps left go the new way. */
  move(): void {
    const { state } = this;
    this.cameFrom = state.cell;
    for (let steps = this.speed; steps > 0;) {
      if (state.offset === 0) {
        const exit = this.chooseExit();
        if (exit === null) return;
        state.facing = exit;
      }
      const stride = Math.min(steps, (state.offset < 0 ? 0 : HALF_CELL) - state.offset);
      state.offset += stride;
      steps -= stride;
      if (state.offset === HALF_CELL) {
        state.cell = this.maze.neighbour(state.cell, state.facing);
        state.offset = -HALF_CELL;
        state.teleported = false;
        this.enteredCell?.();
      } else if (state.offset === 0 && !state.teleported) {
        this.teleport();
      }
    }
  }

  private teleport(): void {
    const { state } = this;
    const twin = this.maze.twins.get(state.cell);
    if (twin === undefined) return;
    this.game.emit({ type: 'teleport', from: state.cell, cell: twin, ghost: this.ghostIndex });
    state.cell = twin;
    state.teleported = true;
  }

  /** Two characters meet when they share a cell, or have just swapped cells, as by a teleporter. */
  meets(other: Character): boolean {
    const { cell } = this.state;
    const otherCell = other.state.cell;
    return cell === otherCell || (cell === other.cameFrom && otherCell === this.cameFrom);
  }

  /** Takes the turn that is waiting, if it is one of these exits. */
  protected takeWanted(exits: readonly Direction[]): Direction | undefined {
    const { wanted } = this.state;
    if (wanted === null || !exits.includes(wanted)) return undefined;
    this.state.wanted = null;
    return wanted;
  }

  /** Picks one of the onward exits at random. In a dead end, which has none, it picks the way back. */
  randomExit(onward: readonly Direction[]): Direction | null {
    if (onward.length > 0) return randomItem(this.game.state, onward);
    return this.paths.exits(this.state.cell).at(0) ?? null;
  }

  turnBack(): void {
    this.state.facing = opposite(this.state.facing);
    // Plain negation would make -0, which a trip through JSON changes.
    this.state.offset = 0 - this.state.offset;
  }
}
