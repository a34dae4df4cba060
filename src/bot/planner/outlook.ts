// When each cell is safe, and so which steps Pacman can take. All times are ticks from now.
import { hasCell } from '../../engine/cell-set';
import { edibleAt } from '../../engine/dots';
import type { Game } from '../../engine/game';
import { CELL, HALF_CELL, toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import { EFFECT_SECONDS, isDeadlyTo } from '../../maze/own-tiles';
import type { Paths } from '../../maze/paths';
import { FAST_FACTOR } from '../../rules/mechanics/effects/fast';
import { offSpell } from '../../rules/mechanics/tiles/traps';
import { Forecast, type Spell } from './forecast';
import { winsOn } from './goals';

/** What a search keeps clear of, besides traps. */
export type Care = 'ghosts-and-sight' | 'ghosts' | 'only-traps';

/** The effects that Pacman has at some point of a route. */
interface Powers {
  /** A bit for each kind of effect that he picked up on the way. */
  readonly kinds: number;
  readonly harmlessUntil: number;
  readonly fastUntil: number;
  /** When he freezes the ghosts, and for how long. */
  readonly frozenAt: number;
  readonly frozenFor: number;
}

/** Pacman in a cell, during one of the spells for which it is safe. */
export interface Visit {
  readonly cell: number;
  /** When he reaches its centre, and when he must be out of it. */
  readonly time: number;
  readonly until: number;
  readonly facing: Direction;
  /** Whether he had to wait before he came in. */
  readonly waited: boolean;
  readonly powers: Powers;
}

const [HARMLESS, FAST, FROZEN] = [1, 2, 4];

/** The lead that Pacman keeps over a ghost, in cells. */
const CLEARANCE = 0.25;
/** He waits for this many of a cell's safe spells at most. */
const MOST_SPELLS = 3;

/** Make a new one for each choice. */
export class Outlook {
  /** The ticks that Pacman takes over a cell of plain floor. */
  readonly stepTicks: number;
  /** How far ahead the ghosts are forecast. */
  readonly horizon: number;
  readonly paths: Paths;
  readonly forecast: Forecast;
  private readonly margin: number;

  constructor(
    readonly game: Game,
    /** The cell that he is choosing a way out of. */
    private readonly start: number,
    horizonSteps: number,
  ) {
    const speed = game.paced(game.stage.pacmanSpeed);
    this.stepTicks = CELL / speed;
    this.horizon = horizonSteps * this.stepTicks;
    this.margin = CLEARANCE * this.stepTicks;
    this.paths = game.pacman.paths;
    this.forecast = new Forecast(game, this.horizon + this.stepTicks, speed);
  }

  /** Where he is now. Its `until` is 0 if he is in danger already. */
  here(care: Care): Visit {
    const { pacman, effects } = this.game.state;
    const fastUntil = effects.fast ?? 0;
    const powers = { kinds: 0, harmlessUntil: 0, fastUntil, frozenAt: Infinity, frozenFor: 0 };
    const time = (Math.abs(pacman.offset) / HALF_CELL) * this.halfTicks(this.start, 0, powers);
    const spell = this.safeSpell(this.start, 0, powers, care);
    const until = spell?.from === 0 ? spell.until : 0;
    return { cell: this.start, time, until, facing: pacman.facing, waited: false, powers };
  }

  /** The soonest that he can be out of a cell. */
  leaveTime({ cell, time, powers }: Visit): number {
    return time + this.halfTicks(cell, time, powers);
  }

  /** The same for the cell that he is in now, where he may be on his way out already. */
  firstLeaveTime(here: Visit, way: Direction): number {
    const { offset, facing } = this.game.state.pacman;
    const isOnHisWay = offset > 0 && way === facing;
    return this.leaveTime(here) - (isOnHisWay ? 2 * here.time : 0);
  }

  /** He waits against a wall or by going to and fro, and an arrow allows neither. */
  canWaitOn(cell: number): boolean {
    return this.game.stage.maze.tiles[cell].arrow === undefined;
  }

  /** His visits to the next cell, one for each of its safe spells that he can leave for, from `leave` on. */
  onward(from: Visit, way: Direction, leave: number, care: Care): Visit[] {
    const cell = this.paths.leadsTo(from.cell, way);
    const latest = this.canWaitOn(from.cell) ? from.until : Math.min(from.until, leave);
    const visits: Visit[] = [];
    for (let after = leave; after <= latest && visits.length < MOST_SPELLS;) {
      const spell = this.safeSpell(cell, after, from.powers, care);
      if (!spell || spell.from > latest) break;
      const powers = this.powersOn(cell, spell.from, from.powers);
      const { until } =
        powers === from.powers ? spell : (this.safeSpell(cell, spell.from, powers, care) ?? spell);
      const time = spell.from + this.halfTicks(cell, spell.from, powers);
      visits.push({ cell, time, until, facing: way, waited: spell.from > leave, powers });
      if (until === Infinity) break;
      after = until + 2;
    }
    return visits;
  }

  /** The first spell, from some time on, for which a cell is safe. */
  private safeSpell(cell: number, after: number, powers: Powers, care: Care): Spell | undefined {
    const { game, forecast, margin } = this;
    const tile = game.stage.maze.tiles[cell];
    const isTrap = isDeadlyTo('pacman', tile);
    const pulse = isTrap ? tile.own?.pulse : undefined;
    // Winning beats dying on the same tick.
    if (winsOn(game, cell)) return { from: after, until: Infinity };
    if (isTrap && !pulse) return undefined;

    const hunted = care === 'only-traps' ? undefined : forecast.hunted.get(cell);
    const delay = hunted !== undefined && hunted > powers.frozenAt ? powers.frozenFor : 0;
    const closes = Math.max((hunted ?? Infinity) + delay, powers.harmlessUntil) - margin;
    const patrolled = care === 'only-traps' ? undefined : forecast.patrolled.get(cell);
    const watched = care === 'ghosts-and-sight' ? forecast.watched.get(cell) : undefined;
    const passes = patrolled && watched ? [...patrolled, ...watched] : (patrolled ?? watched ?? []);

    for (let from = after; from < closes;) {
      let [opens, until] = [from, closes];
      if (pulse) {
        // He is in a cell from the end of the tick that takes him across its edge.
        const off = offSpell(game, pulse, Math.ceil(from));
        if (off.from > Math.ceil(from)) opens = off.from;
        until = Math.min(until, off.until - 1);
      }
      for (const pass of passes) {
        const begins = Math.max(pass.from, powers.harmlessUntil) - margin;
        if (pass.until + margin <= Math.max(from, powers.harmlessUntil)) continue;
        if (begins <= from) opens = Math.max(opens, pass.until + margin);
        else until = Math.min(until, begins);
      }
      if (opens === from) return { from, until };
      from = opens;
    }
    return undefined;
  }

  /** His effects once he has come into a cell at that time. */
  private powersOn(cell: number, time: number, powers: Powers): Powers {
    const { game, forecast } = this;
    const { own } = game.stage.maze.tiles[cell];
    const isThere = own?.effect && (!own.take || hasCell(game.state.uneaten, cell));
    const isEnergizer = !own && edibleAt(game, cell) === 'energizer';
    if (!isThere && !isEnergizer) return powers;

    const ticks = own ? toTicks(own.seconds ?? EFFECT_SECONDS) : game.stage.energizerTicks;
    const effect = own?.effect ?? 'frighten';
    const { kinds } = powers;
    if (effect === 'fast') return { ...powers, kinds: kinds | FAST, fastUntil: time + ticks };
    if (forecast.isEmpty || effect === 'life' || effect === 'time') return powers;
    if (effect === 'freeze') {
      return { ...powers, kinds: kinds | FROZEN, frozenAt: time, frozenFor: ticks };
    }
    const harmlessUntil = Math.max(powers.harmlessUntil, time + ticks);
    return { ...powers, kinds: kinds | HARMLESS, harmlessUntil };
  }

  /** The ticks between a cell's edge and its centre. */
  private halfTicks(cell: number, time: number, { fastUntil }: Powers): number {
    const { game } = this;
    const { stage, state } = game;
    const usual = time < state.energizerTicks ? stage.energizedSpeed : stage.pacmanSpeed;
    const boost = (stage.maze.tiles[cell].pacmanSpeed ?? 1) * (time < fastUntil ? FAST_FACTOR : 1);
    return HALF_CELL / game.paced(usual * boost);
  }
}

const LATEST_KEYED = 2 ** 13 - 1;

/** Of two visits with the same key, the earlier is as good in every way. */
export function keyOf({ cell, until, powers }: Visit): number {
  const end = Math.min(LATEST_KEYED, Math.max(0, Math.round(until)));
  return (end * 8 + powers.kinds) * 2 ** 14 + cell;
}
