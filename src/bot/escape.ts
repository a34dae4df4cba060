import { edibleAt } from '../engine/dots';
import type { Game } from '../engine/game';
import { CELL, toTicks } from '../engine/units';
import { type Direction, opposite } from '../maze/direction';
import { findThreat, type Threat } from './threat';

/** A way is safe when Pacman can run this many cells along it, whatever the ghosts do. */
export const SAFE_STEPS = 12;

/** The lead that Pacman needs, in cells: half of one to leave a cell, and a little to spare. */
const CLEARANCE = 0.7;

/** The shortest fright that makes an energizer a safe place to run to. */
const REFUGE_TICKS = toTicks(1);

/** Compares Pacman's arrival times with the ghosts'. Make a new one for each choice. */
export class Escape {
  private readonly ticksPerCell: number;
  private readonly threat: Threat;
  private readonly known = new Map<number, number>();

  constructor(private readonly game: Game) {
    this.ticksPerCell = CELL / game.paced(game.stage.pacmanSpeed);
    this.threat = findThreat(game, (SAFE_STEPS + CLEARANCE) * this.ticksPerCell);
  }

  /** Whether Pacman, so many steps from now, is through a cell before any ghost can be in it. */
  isClear(cell: number, steps: number): boolean {
    return this.ghostSteps(cell) > Math.min(steps, SAFE_STEPS) + CLEARANCE;
  }

  /** How many steps Pacman is sure to last by leaving a cell that way, up to `SAFE_STEPS`. */
  stepsAlive(from: number, way: Direction, steps = 1): number {
    const { paths } = this.game.pacman;
    const cell = paths.leadsTo(from, way);
    // Of two ways that both end in a catch, the fraction prefers the later catch.
    if (!this.isClear(cell, steps)) return steps - 1 + this.ghostSteps(cell) / (steps + 1);
    if (steps >= SAFE_STEPS || this.isRefuge(cell)) return SAFE_STEPS;
    // With no way out he waits there. It may hold the last dots, or a key may open it.
    if (paths.exits(cell).length === 0) return this.isClear(cell, SAFE_STEPS) ? SAFE_STEPS : steps;

    const key = (cell * 4 + way) * SAFE_STEPS + steps;
    let best = this.known.get(key);
    if (best !== undefined) return best;
    best = 0;
    const onward = paths.exits(cell, opposite(way));
    for (const next of onward.length > 0 ? onward : paths.exits(cell)) {
      if (best < SAFE_STEPS) {
        best = Math.max(best, this.stepsAlive(cell, next, steps + this.stepsOver(cell)));
      }
    }
    this.known.set(key, best);
    return best;
  }

  /** The time that Pacman takes to cross a cell, in whole steps: mud counts as two. */
  stepsOver(cell: number): number {
    return Math.ceil(1 / (this.game.stage.maze.tiles[cell].pacmanSpeed ?? 1));
  }

  /** The soonest that a ghost can be in a cell, in the time of Pacman's steps. */
  ghostSteps(cell: number): number {
    return (this.threat.get(cell) ?? Infinity) / this.ticksPerCell;
  }

  /** Whether reaching a cell ends the danger: it holds an energizer or the last dot. */
  private isRefuge(cell: number): boolean {
    const { state, stage } = this.game;
    const edible = edibleAt(this.game, cell);
    const areDotsTheGoal = !stage.hooks.toGoal;
    if (edible && state.remaining === 1 && areDotsTheGoal) return true;
    return edible === 'energizer' && stage.energizerTicks >= REFUGE_TICKS;
  }
}
