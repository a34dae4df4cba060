import { clone } from 'lodash-es';
import * as v from 'valibot';
import { itemAt } from '../engine/dots';
import { type GameEvent, PACMAN_SEAT, type TimedInput } from '../engine/events';
import type { Game as Simulation } from '../engine/game';
import { type Report, reportOf } from '../engine/report';
import { copyOf } from '../engine/state';
import { ownName, problemsIn, type Schema, wholeNumber } from '../formats/checks';
import { replayText } from '../formats/replay/replay-file';
import { DIRECTION_NAMES, type DirectionName, directionNamed } from '../maze/direction';
import { isRequired } from '../maze/tiles';
import { FLOOR } from '../maze/zones';

/** A game that runs only when told to. A cell is an index: `y * width + x`. */
export interface Game {
  /** Whether it is won or lost. Further ticks do nothing. */
  readonly isOver: boolean;
  /** Runs one tick, with an optional press, and returns its events. The first call is tick 0. */
  tick(direction?: DirectionName): GameEvent[];
  /** What `gridchomp simulate` prints for the last tick. */
  report(): Report;
  /**
   * The ways on from a cell, for the player's character, with the gates as they now stand.
   * A way into a teleporter gives its twin. Empty for a cell that the character can't be on or never leaves.
   */
  exits(cell: number): { direction: DirectionName; cell: number }[];
  /** The cells that still hold a dot, an energizer or a needed thing, in reading order. */
  dots(): number[];
  /** An independent copy, with the same replay so far. */
  clone(): Game;
  /** The text of a replay file. Throws for a game that is past a replay's limits. */
  replay(): string;
}

/** The presses so far, newest first. Clones share the list, so cloning costs the same at any tick. */
interface Presses {
  readonly last: TimedInput;
  readonly earlier?: Presses;
}

const DIRECTION = v.nullish(ownName(DIRECTION_NAMES));

/**
 * Wraps the engine's game. All that it hands out is a copy, so no caller can corrupt the state.
 * @internal
 */
export class LibraryGame implements Game {
  readonly #game: Simulation;
  #presses?: Presses;

  constructor(game: Simulation, presses?: Presses) {
    this.#game = game;
    this.#presses = presses;
  }

  get isOver(): boolean {
    return this.#game.isOver;
  }

  tick(name?: DirectionName): GameEvent[] {
    checkArgument(DIRECTION, name, 'direction');
    const direction = name ? directionNamed(name.toLowerCase()) : undefined;
    if (direction === undefined || this.isOver) return this.#game.tick().map(copyOf);
    const last = { tick: this.#game.state.tick + 1, seat: PACMAN_SEAT, direction };
    this.#presses = { last, earlier: this.#presses };
    return this.#game.tick([last]).map(copyOf);
  }

  report(): Report {
    return copyOf(reportOf(this.#game));
  }

  exits(cell: number): ReturnType<Game['exits']> {
    const { maze } = this.#game.stage;
    const isOnBoard = Number.isInteger(cell) && cell >= 0 && cell < maze.size;
    if (!isOnBoard) checkArgument(wholeNumber(0, maze.size - 1), cell, 'cell');
    if (maze.zones[cell] !== FLOOR) return [];
    const { paths } = this.#game.pacman;
    return paths
      .exits(cell)
      .map((way) => ({ direction: DIRECTION_NAMES[way], cell: paths.leadsTo(cell, way) }));
  }

  dots(): number[] {
    return this.#game.stage.maze.floor.filter((cell) => {
      const item = itemAt(this.#game, cell);
      return item && isRequired(item);
    });
  }

  clone(): Game {
    // The shallow copy shares the maze and the rules. Restoring gives it a state of its own.
    const twin = clone(this.#game);
    twin.restore(this.#game.state);
    return new LibraryGame(twin, this.#presses);
  }

  replay(): string {
    const inputs: TimedInput[] = [];
    for (let list = this.#presses; list; list = list.earlier) inputs.push(list.last);
    const { setup, state } = this.#game;
    return replayText({ setup, inputs: inputs.reverse(), lastTick: state.tick, assisted: false });
  }
}

/** @internal */
export function checkArgument(schema: Schema, value: unknown, name: string): void {
  const [problem] = problemsIn(schema, value, name);
  if (problem) throw new TypeError(problem.message);
}
