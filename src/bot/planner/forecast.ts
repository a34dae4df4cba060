// Where the ghosts may be in the next few seconds. All times are ticks from now.
import type { Game } from '../../engine/game';
import { Ghost } from '../../engine/ghost';
import { copyOf } from '../../engine/state';
import { CELL, HALF_CELL } from '../../engine/units';
import { isDeadlyTo } from '../../maze/own-tiles';
import type { Tile } from '../../maze/tiles';
import { bitesLeft } from '../../rules/mechanics/ghosts/bites';
import { ALERT_SPEED, cellsInSight, isAlert } from '../../rules/mechanics/ghosts/sight';
import { approachOf, leastSteps } from '../threat';

export interface Spell {
  readonly from: number;
  readonly until: number;
}

/** A patroller's round is forecast for this many times the horizon, so that there is time to wait for a gap. */
const PATROL_HORIZONS = 3;

export class Forecast {
  /** The soonest that a dangerous ghost could be in a cell, if it took every turn. */
  readonly hunted = new Map<number, number>();
  /** When a patroller, whose way is known, is in a cell. */
  readonly patrolled = new Map<number, Spell[]>();
  /** When a guard is looking at a cell. */
  readonly watched = new Map<number, Spell[]>();
  private readonly frozenTicks: number;

  constructor(
    private readonly game: Game,
    private readonly horizon: number,
    private readonly pacmanSpeed: number,
  ) {
    this.frozenTicks = game.state.effects.freeze ?? 0;
    for (const ghost of game.ghosts) {
      const { status, cell } = ghost.state;
      if (status === 'asleep') this.hunt(cell, harmlessTicks(ghost));
      else if (isOnItsRound(ghost)) this.followRound(ghost);
      else if (status !== 'gone') this.spread(ghost);
    }
    // Pacman passes through both ends of a teleporter, so a ghost at either is a danger.
    for (const [cell, twin] of game.stage.maze.twins) {
      const ticks = this.hunted.get(twin);
      if (ticks !== undefined) this.hunt(cell, ticks);
    }
  }

  get isEmpty(): boolean {
    return this.hunted.size === 0 && this.patrolled.size === 0;
  }

  /** Marks how soon a ghost could reach each cell, whichever turns it takes. */
  private spread(ghost: Ghost): void {
    const { game, horizon, frozenTicks } = this;
    const { maze, state } = ghost;
    const from = approachOf(ghost);
    const harmless = Math.max(from.harmlessTicks, harmlessTicks(ghost));
    if (harmless > horizon || this.isFar(ghost, from.cell, horizon)) return;
    const isRoaming = state.status === 'roaming';
    if (isRoaming) this.hunt(state.cell, harmless);
    for (const cell of cellsInSight(ghost)) {
      if (!isAlert(ghost)) add(this.watched, cell, { from: 0, until: Infinity });
    }

    const paths = maze.pathsFor('ghost', game.state.openLocks);
    const isLastBite = bitesLeft(ghost) <= 1;
    const first = (isRoaming ? nextEntry(ghost) : from.ticks) + frozenTicks;
    const entries = new Map([[from.cell, first]]);
    const queue = [from.cell];
    for (const cell of queue) {
      const ticks = entries.get(cell) ?? Infinity;
      if (ticks > horizon) continue;
      // A trap bites a ghost before the ghost can catch anyone there.
      if (!alwaysBites(maze.tiles[cell])) this.hunt(cell, Math.max(ticks, harmless));
      else if (isLastBite) continue;
      const next = ticks + CELL / speedOn(ghost, cell, ticks);
      const mayTurnBack = cell !== from.cell || paths.exits(cell).length === 1;
      for (const way of paths.exits(cell, mayTurnBack ? undefined : from.back)) {
        const onward = paths.leadsTo(cell, way);
        if (next >= (entries.get(onward) ?? Infinity)) continue;
        entries.set(onward, next);
        queue.push(onward);
      }
    }
  }

  /** Walks a copy of a patroller round its way, and notes where it is and what it sees. */
  private followRound(ghost: Ghost): void {
    const end = this.horizon * PATROL_HORIZONS;
    if (this.isFar(ghost, ghost.state.cell, end)) return;
    const walker = new Ghost(this.game, copyOf(ghost.state), ghost.role);
    const { state, maze, paths } = walker;
    const harmless = harmlessTicks(ghost);
    const note = (spells: Map<number, Spell[]>, cell: number, from: number, to: number): void => {
      // What is still so at the end of the forecast may go on for ever.
      const spell = { from: Math.max(from, harmless), until: to < end ? to : Infinity };
      if (spell.until <= spell.from) return;
      add(spells, cell, spell);
      if (maze.twins.has(cell)) add(spells, maze.twins.get(cell) ?? cell, spell);
    };
    const look = (from: number, to: number): void => {
      for (const cell of cellsInSight(walker)) note(this.watched, cell, from, to);
    };

    let ticks = nextEntry(ghost) + this.frozenTicks;
    if (ticks > 0) {
      note(this.patrolled, state.cell, 0, ticks);
      look(0, ticks);
    }
    state.cell = walker.nextCentre;
    while (ticks < end) {
      const half = HALF_CELL / speedOn(ghost, state.cell, ticks);
      const exit = walker.exitFrom(state.cell, state.facing);
      note(this.patrolled, state.cell, ticks, exit === null ? end : ticks + 2 * half);
      if (exit === null) return;
      look(ticks, ticks + half);
      state.facing = exit;
      look(ticks + half, ticks + 2 * half);
      state.cell = paths.leadsTo(state.cell, exit);
      ticks += 2 * half;
    }
  }

  /** Whether a ghost on a cell is too far off to meet Pacman in so many ticks. */
  private isFar({ maze, role, game }: Ghost, cell: number, ticks: number): boolean {
    const closing = (ticks * (this.pacmanSpeed + game.paced(role.speeds.normal))) / CELL;
    const steps = leastSteps(maze, cell, game.state.pacman.cell);
    return maze.twins.size === 0 && steps > closing * ALERT_SPEED + 1;
  }

  private hunt(cell: number, ticks: number): void {
    this.hunted.set(cell, Math.min(ticks, this.hunted.get(cell) ?? Infinity));
  }
}

/** Whether a tile bites every ghost that comes onto it. */
export function alwaysBites(tile: Tile): boolean {
  return isDeadlyTo('ghosts', tile) && !tile.own?.pulse;
}

/** Whether a ghost is a patroller that pays Pacman no heed, so that its way can be foreseen. */
export function isOnItsRound(ghost: Ghost): boolean {
  const isPatroller = ghost.role.personality === 'patroller' && !ghost.isSteered;
  return isPatroller && ghost.mode === 'chase' && !isAlert(ghost);
}

function harmlessTicks({ game, state }: Ghost): number {
  const frightened = state.frightened ? game.state.energizerTicks : 0;
  return Math.max(frightened, game.state.effects.hide ?? 0, state.notes.dazed ?? 0);
}

/** When a roaming ghost comes into the cell of its next choice. It is below 0 if it is there already. */
function nextEntry(ghost: Ghost): number {
  const { cell, offset } = ghost.state;
  return ((offset > 0 ? HALF_CELL : -HALF_CELL) - offset) / speedOn(ghost, cell, 0);
}

/** A ghost's speed on a cell so many ticks from now, if it isn't frozen. */
function speedOn(ghost: Ghost, cell: number, ticks: number): number {
  const { game, maze, role, state } = ghost;
  const { slowsGhosts, own } = maze.tiles[cell];
  const isFrightened = state.frightened && ticks < game.state.energizerTicks;
  const usual = isFrightened ? role.speeds.frightened : role.speeds.normal;
  const speed = usual * (isAlert(ghost) ? ALERT_SPEED : 1) * (own?.ghostSpeed ?? 1);
  return game.paced(slowsGhosts ? Math.min(speed, role.speeds.tunnel) : speed);
}

function add(spells: Map<number, Spell[]>, cell: number, spell: Spell): void {
  const known = spells.get(cell);
  if (known) known.push(spell);
  else spells.set(cell, [spell]);
}
