import { hasCell } from '../../engine/cell-set';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import { clockOf } from '../../engine/level-time';
import type { Stage } from '../../engine/stage';
import { toTicks } from '../../engine/units';
import { EFFECT_SECONDS, isDeadlyTo } from '../../maze/own-tiles';
import { UNREACHABLE } from '../../maze/paths';
import { isPlain } from '../../maze/tiles';
import { wouldWake } from '../../rules/mechanics/ghosts/sleep';
import { areExitsOpen } from '../../rules/mechanics/goals/exit';
import { alwaysBites } from './forecast';
import { hasGoal, isWanted } from './goals';
import { addHunt } from './hunt';
import { isEveryNthMood, whim } from './mood';

// What each thing is worth, as the extra steps that the bot would walk for it rather than for a dot.
const EXTRA_LIFE = 4;
const STROLL = 25;
const SPARE_KEY = -10;
const HIDING_PLACE = -40;
const SHELTERING_PAD = -45;

// What the bot would rather not do, as the extra steps that it would walk to avoid it.
const WAKING_A_SLEEPER = 40;
const WASTING = 60;
/** This keeps a route off traps where another is as short, and keeps him from waiting on one. */
const CROSSING_A_TRAP = 0.5;

const FEW_DOTS = 24;

/** A level drags on once it has taken the time of this many steps for each floor cell. */
const DRAGGING_STEPS = 3;
/** He then strolls in one mood out of so many. */
const RESTLESS_MOODS = 3;

/** Where Pacman wants to go just now, and what he wants to keep off. Make a new one for each choice. */
export class Aims {
  /** What each place is worth, apart from those with a dot or a needed thing, which are worth 0. */
  readonly prizes = new Map<number, number>();
  /** The cells whose energizer or effect would be wasted, or do harm, if he took it now. */
  readonly spared = new Set<number>();
  readonly wantsDots: boolean;
  /** Every cell that is worth something, unless there are so many dots that one is sure to be near. */
  readonly fewPrizes?: readonly number[];
  /** The prizes that he has only as long as he stays on them. */
  private readonly posts = new Set<number>();
  private readonly sleepers: readonly Ghost[];

  /** With an `errand`, all that he wants is to be on that cell. */
  constructor(
    readonly game: Game,
    readonly stepTicks: number,
    errand?: number,
  ) {
    const isHunting = hasGoal(game, 'ghosts');
    this.wantsDots = errand === undefined && hasGoal(game, 'dots') && game.state.remaining > 0;
    this.sleepers = game.ghosts.filter(({ state }) => state.status === 'asleep' && !isHunting);
    if (errand !== undefined) {
      this.addPost(errand, 0);
    } else if (hasGoal(game, 'exit') && areExitsOpen(game)) {
      const exits = game.stage.maze.exitCells;
      const { paths, state } = game.pacman;
      for (const cell of exits) this.add(cell, 0);
      this.addPickups(exits.every((exit) => paths.stepsTo(exit)[state.cell] === UNREACHABLE));
    } else {
      this.addPickups(true);
      if (isHunting) addHunt(this);
      const hasPrey = isHunting && game.state.ghosts.some(({ status }) => status !== 'gone');
      if (hasGoal(game, 'survive') && !this.wantsDots && !hasPrey) this.addShelters();
    }
    if (errand === undefined) this.addStroll();
    if (this.wantsDots && game.state.remaining > FEW_DOTS) return;
    const dots = this.wantsDots
      ? game.stage.maze.required.filter((cell) => isWanted(game, cell))
      : [];
    this.fewPrizes = [...dots, ...this.prizes.keys()];
  }

  add(cell: number, worth: number): void {
    this.prizes.set(cell, Math.max(worth, this.prizes.get(cell) ?? -Infinity));
  }

  addPost(cell: number, worth: number): void {
    this.add(cell, worth);
    this.posts.add(cell);
  }

  worthOf(cell: number): number | undefined {
    const prize = this.prizes.get(cell);
    const isDot = this.wantsDots && isWanted(this.game, cell) && !this.spared.has(cell);
    return isDot ? Math.max(0, prize ?? 0) : prize;
  }

  worthOfStaying(cell: number): number | undefined {
    return this.posts.has(cell) ? this.prizes.get(cell) : undefined;
  }

  /** The steps that going from one cell into the next is charged, on top of its time. */
  toll(from: number, to: number, isDiscreet: boolean): number {
    let toll = this.spared.has(to) ? WASTING : 0;
    if (isDeadlyTo('pacman', this.game.stage.maze.tiles[to])) toll += CROSSING_A_TRAP;
    if (!isDiscreet) return toll;
    for (const sleeper of this.sleepers) {
      if (wouldWake(sleeper, to) && !wouldWake(sleeper, from)) toll += WAKING_A_SLEEPER;
    }
    return toll;
  }

  /** Keys, lives and time are worth a detour. Other effects are taken when a route needs them. */
  private addPickups(needsKeys: boolean): void {
    const { game } = this;
    const { maze } = game.stage;
    const isSurviving = hasGoal(game, 'survive');
    for (const cell of maze.pickups) {
      if (!hasCell(game.state.uneaten, cell)) continue;
      const { key, own } = maze.tiles[cell];
      if (key && needsKeys) this.add(cell, this.wantsDots ? 0 : SPARE_KEY);
      if (own?.effect === 'life') this.add(cell, EXTRA_LIFE);
      if (own?.effect !== 'time' || !clockOf(game)) continue;
      // More time is only more to survive. Otherwise it is worth going half as far, and back again.
      if (!isSurviving && !game.rules.scoreAttack) {
        this.add(cell, toTicks(own.seconds ?? EFFECT_SECONDS) / this.stepTicks / 2);
      } else if (own.take !== 'needed') this.spared.add(cell);
    }
  }

  /** On a level that drags on, he now and then strolls to some cell, which breaks up the ghosts' habits. */
  private addStroll(): void {
    const { game, stepTicks } = this;
    const { maze, paths, state } = game.pacman;
    const isDragging = game.state.levelTicks > maze.floor.length * DRAGGING_STEPS * stepTicks;
    if (!isDragging || !isEveryNthMood(game, RESTLESS_MOODS) || clockOf(game)) return;
    const cell = maze.floor[whim(game, 0, maze.floor.length)];
    const isThereAndBack =
      paths.stepsTo(cell)[state.cell] !== UNREACHABLE &&
      paths.stepsTo(maze.starts.pacman)[cell] !== UNREACHABLE;
    const isHaunted = game.state.ghosts.some(({ status }) => status === 'roaming');
    if (isThereAndBack && isHaunted && isPlain(maze.tiles[cell]) && !this.spared.has(cell)) {
      this.addPost(cell, STROLL);
    }
  }

  private addShelters(): void {
    const { stage, state } = this.game;
    for (const cell of hidingPlaces(stage, state.openLocks)) this.addPost(cell, HIDING_PLACE);
    // Stepping on and off one of these keeps its effect going.
    const pads = stage.maze.cellsBySymbol(
      ({ own }) => !own?.take && ['hide', 'freeze', 'frighten'].includes(own?.effect ?? ''),
    );
    for (const cell of pads.flat()) this.add(cell, SHELTERING_PAD);
  }
}

const knownHidingPlaces = new WeakMap<Stage, number[][]>();

/** The cells on which no ghost can catch Pacman, and no trap either. */
function hidingPlaces(stage: Stage, openLocks: number): readonly number[] {
  const { maze, ghosts } = stage;
  const byLocks = knownHidingPlaces.get(stage) ?? [];
  knownHidingPlaces.set(stage, byLocks);
  if (byLocks[openLocks]) return byLocks[openLocks];
  const starts = ghosts.map(({ start }) => start);
  const haunted = new Set(maze.pathsFor('leaving-ghost', openLocks).reachableFrom(starts));
  return (byLocks[openLocks] = maze.floor.filter((cell) => {
    const tile = maze.tiles[cell];
    const canRest = tile.arrow === undefined && !isDeadlyTo('pacman', tile);
    return canRest && (!haunted.has(cell) || alwaysBites(tile));
  }));
}
