import type { Direction } from '../maze/direction';
import type { Goal } from '../maze/goals';
import type { Effect } from '../maze/own-tiles';
import type { Point } from '../maze/point';
import type { Tile } from '../maze/tiles';
import type { GameEvent } from './events';
import type { Game } from './game';
import type { Ghost } from './ghost';
import type { Pacman } from './pacman';
import type { Report } from './report';
import type { RuleSet } from './rule-set';
import type { Stage } from './stage';
import type { Phase } from './state';

/**
 * A rule that plugs into the game, such as keys or a time limit. Each is one file in
 * src/rules/mechanics, and docs/new-mechanic.md shows how to add one.
 *
 * A mechanic keeps what it remembers in the state's notes, never in a variable of its own.
 * Where several have the same hook, they run in the order of their table: see hooks.ts.
 */
export interface Mechanic {
  /** Whether a level uses this mechanic. If not, none of its hooks runs there. */
  isNeeded(stage: Pick<Stage, 'level' | 'maze' | 'ghosts' | 'behaviours'>, rules: RuleSet): boolean;

  // Moments, in the order in which they come. These hooks may change the state.

  /** Everyone is at the start. If `state.livesLost` is 0, the level is starting too. */
  onLifeStart?(game: Game): void;
  /** Pacman has crossed into a cell. */
  onEnter?(game: Game, cell: number): void;
  /** Runs on each tick of play, after Pacman has moved and before he takes anything. */
  onTick?(game: Game): void;
  /** Pacman has taken a dot, an energizer or a pickup from his cell. */
  onTake?(game: Game, item: Tile): void;
  /** A tile has started an effect. */
  onEffect?(game: Game, effect: Effect, seconds: number): void;
  /** Runs on each tick of play, after Pacman has eaten. */
  beforeGhostsMove?(game: Game): void;
  /** Runs on each tick of play, before Pacman meets the ghosts. */
  afterGhostsMove?(game: Game): void;
  /** Pacman is about to eat a ghost, or to be caught by it. Return true to stop that. */
  preventsMeeting?(ghost: Ghost): boolean;
  /** Pacman or a trap is about to bite a ghost. Return true to stop that. */
  preventsBite?(ghost: Ghost): boolean;
  /** A ghost has been bitten. Return true if it plays on, and isn't eaten. */
  survivesBite?(ghost: Ghost): boolean;
  onGhostEaten?(ghost: Ghost): void;
  onLifeLost?(game: Game): void;

  // Questions. These hooks only read the state. `usual` is the answer so far.

  /** Speeds are in steps a tick: see units.ts. The game's pace then multiplies them. */
  pacmanSpeed?(pacman: Pacman, usual: number): number;
  ghostSpeed?(ghost: Ghost, usual: number): number;
  /** What everyone's speed is multiplied by, in per cent. */
  pace?(game: Game, usual: number): number;
  points?(game: Game, usual: number, what: 'dot' | 'energizer' | 'ghost'): number;
  /** Whether a roaming ghost scatters. If not, it chases. */
  scatters?(ghost: Ghost, usual: boolean): boolean;
  /** Where a ghost aims while it scatters or chases. */
  target?(ghost: Ghost, usual: Point): Point;
  /** The event that costs Pacman a life on this tick, if there is one. The first answer wins. */
  costsLife?(game: Game): GameEvent | undefined;
  /** How much is left to do, which is usually the number of dots. The level ends at 0. */
  toGoal?(game: Game, usual: number): number;
  /** The phase that follows the end of the level. */
  endPhase?(game: Game, usual: Phase): Phase;

  // What it shows. These hooks only read the state, too.

  /** A CSS class that the score line, `#hud`, wears on a level with this mechanic. */
  readonly className?: string;
  /** The time that the score line counts down. It has room for one clock. */
  clock?(game: Game): LevelClock;
  gauges?(game: Game): Gauge[];
  /** One of the level's goals, for the score line. */
  goal?(game: Game): GoalLeft | undefined;
  /** The CSS classes that a character wears. */
  pacmanClasses?(pacman: Pacman, usual: string[]): string[];
  ghostClasses?(ghost: Ghost, usual: string[]): string[];
  /** The CSS classes that cells wear just now, such as a trap's while it is on. */
  marks?(game: Game): Mark[];
  /** Adds to what `gridchomp simulate` prints. */
  addToReport?(game: Game, report: Report): void;

  // Only the arcade's quirks use the rest.

  /** The ghosts have switched from scatter to chase, or back. */
  onCycleSwitch?(game: Game): void;
  /** Runs on each tick for which play stands still. */
  onHold?(game: Game): void;
  mayLeaveHouse?(ghost: Ghost, usual: boolean): boolean;
  /** The exit that a roaming ghost must take, if there is one. The first answer wins. */
  forceExit?(ghost: Ghost): Direction | undefined;
  /** A roaming ghost is leaving the centre of its cell. */
  onExit?(ghost: Ghost, exit: Direction): void;
}

export interface LevelClock {
  readonly limitTicks: number;
  readonly ticksLeft: number;
}

export interface GoalLeft {
  readonly goal: Goal;
  /** The dots, ghosts or seconds that are left. The goal holds at 0. */
  readonly left: number;
}

export interface Mark {
  readonly cells: readonly number[];
  readonly className: string;
  /** The cells lie in a line ahead of this ghost, and a beam from it lights them. */
  readonly seenBy?: Ghost;
}

/** A figure in the score line. Stylesheets see it as the element `#NAME` and the variable `--NAME`. */
export interface Gauge {
  readonly name: string;
  readonly label: string;
  readonly value: number;
}
