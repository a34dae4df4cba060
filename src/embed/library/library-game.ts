import { itemAt } from '../../engine/dots';
import type { GameEvent } from '../../engine/events';
import type { Game as Simulation } from '../../engine/game';
import { type Report, reportOf } from '../../engine/report';
import { copyOf } from '../../engine/state';
import { replayText } from '../../formats/replay/replay-file';
import { DIRECTION_NAMES, type DirectionName } from '../../maze/direction';
import { UNREACHABLE } from '../../maze/paths';
import { isRequired } from '../../maze/tiles';
import { FLOOR } from '../../maze/zones';
import { checkCell, directionIn } from './arguments';
import { pressOf, type RecordedGame } from './recorded-game';

/** A game that runs only when told to. A cell is an index: `y * width + x`. */
export interface Game {
  /** Whether it is won or lost. Further ticks do nothing. */
  readonly isOver: boolean;
  /** Runs one tick, with an optional press, and returns its events. The first call is tick 0. */
  tick(direction?: DirectionName | null): GameEvent[];
  /**
   * Makes an optional press, and ticks until the eater has moved one cell, stands at a wall, or
   * the phase changes. Returns the events of those ticks.
   */
  step(direction?: DirectionName | null): GameEvent[];
  /** What `gridchomp simulate` prints for the last tick. */
  report(): Report;
  /**
   * The ways on from a cell, for the player's character, with the gates as they now stand.
   * A way into a teleporter gives its twin. Empty for a cell that the character can't be on or never leaves.
   */
  exits(cell: number): { direction: DirectionName; cell: number }[];
  /** The fewest steps that the eater needs from one cell to another as the maze now stands, or `Infinity`. */
  distance(from: number, to: number): number;
  /** The cells that still hold a dot, an energizer or a needed thing, in reading order. */
  dots(): number[];
  /** An independent copy, with the same replay so far. */
  clone(): Game;
  /** The text of a replay file. Throws for a game that is past a replay's limits. */
  replay(): string;
}

/** Chooses the eater's next press. If it returns nothing, the eater keeps going. */
export type Bot = (game: Game) => DirectionName | null | undefined;

/** Says where the hunting ghost at `index` aims. If it returns nothing, the ghost's personality decides. */
export type GhostTarget = (
  game: Game,
  index: number,
) => { x: number; y: number } | null | undefined;

/**
 * How `builtinBot` gets at a game. The symbol is a global one, since the library's bot may be
 * shown a game of the element's or the arena's, which are bundled apart from it.
 * @internal
 */
export const SIMULATION: unique symbol = Symbol.for('gridchomp.simulation');

/**
 * Wraps the engine's game. All that it hands out is a copy, so no caller can corrupt the state.
 * @internal
 */
export class LibraryGame implements Game {
  readonly #recorded: RecordedGame;
  readonly #game: Simulation;

  constructor(recorded: RecordedGame) {
    this.#recorded = recorded;
    this.#game = recorded.game;
  }

  get isOver(): boolean {
    return this.#game.isOver;
  }

  tick(direction?: DirectionName | null): GameEvent[] {
    return this.#recorded.tick(pressOf(directionIn(direction, 'direction'))).map(copyOf);
  }

  step(direction?: DirectionName | null): GameEvent[] {
    return this.#recorded.step(directionIn(direction, 'direction')).map(copyOf);
  }

  report(): Report {
    return reportOf(this.#game);
  }

  exits(cell: number): ReturnType<Game['exits']> {
    if (!this.#isFloor(cell, 'cell')) return [];
    const { paths } = this.#game.pacman;
    return paths
      .exits(cell)
      .map((way) => ({ direction: DIRECTION_NAMES[way], cell: paths.leadsTo(cell, way) }));
  }

  distance(from: number, to: number): number {
    const [isFromFloor, isToFloor] = [this.#isFloor(from, 'from'), this.#isFloor(to, 'to')];
    if (!isFromFloor || !isToFloor) return Infinity;
    const { paths, maze } = this.#game.pacman;
    // The ghosts' tables count both ends of a teleporter as one cell, but a step ends on only one.
    const steps = maze.twins.has(to) ? paths.stepsToNearest([to]) : paths.stepsTo(to);
    return steps[from] === UNREACHABLE ? Infinity : steps[from];
  }

  dots(): number[] {
    return this.#game.stage.maze.floor.filter((cell) => {
      const item = itemAt(this.#game, cell);
      return item && isRequired(item);
    });
  }

  clone(): Game {
    return new LibraryGame(this.#recorded.copy());
  }

  replay(): string {
    return replayText(this.#recorded.recording);
  }

  [SIMULATION](): Simulation {
    return this.#game.copy();
  }

  /** Whether the eater may be on a cell. Throws if the argument of that name is no cell. */
  #isFloor(cell: number, name: string): boolean {
    const { maze, paths } = this.#game.pacman;
    checkCell(maze, cell, name);
    return maze.zones[cell] === FLOOR && paths.allows(cell);
  }
}
