// The goal `ghosts`: chasing frightened ghosts, saving energizers for the right moment, and luring ghosts into traps.
import { sortBy, sumBy } from 'lodash-es';
import { hasCell } from '../../engine/cell-set';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import { CELL, toTicks } from '../../engine/units';
import { EFFECT_SECONDS, isDeadlyTo } from '../../maze/own-tiles';
import { UNREACHABLE } from '../../maze/paths';
import { bitesLeft } from '../../rules/mechanics/ghosts/bites';
import { cellsInSight } from '../../rules/mechanics/ghosts/sight';
import { leastSteps } from '../threat';
import type { Aims } from './aims';
import { isOnItsRound } from './forecast';
import { hasGoal } from './goals';
import { isEveryNthMood, whim } from './mood';

// What each thing is worth, as the extra steps that the bot would walk for it rather than for a dot.
const FRIGHTENED_GHOST = 30;
const EACH_BITE_LEFT = 15;
const RIPE_ENERGIZER = 10;
const GOOD_LURE = -5;
const AMBUSH = -20;
const POOR_LURE = -30;
const PROVOKING = -10;

/** The share of a fright that the bot counts on for a chase, since ghosts scatter and must be caught in turn. */
const CHASE_SHARE = 0.45;
/** A ghost this near can be caught even if it is as fast as Pacman. */
const CLOSE_STEPS = 3;

/** Each mood holds up to this many steps against a place to wait, in case no ghost ever comes to the best one. */
const WHIM_STEPS = 24;
/** In one mood out of so many it is impatient, and takes a longer chance with an energizer. */
const IMPATIENT_MOODS = 5;

const MOST_TRAPS_TRIED = 6;
const LURE_STEPS = 40;

/** Something that frightens the ghosts. */
interface Fright {
  readonly cell: number;
  readonly ticks: number;
  /** Whether it can be used again and again. */
  readonly lasts: boolean;
}

export function addHunt(aims: Aims): void {
  const { game } = aims;
  const prey = game.ghosts.filter((ghost) => bitesLeft(ghost) > 0);
  if (prey.length === 0) return;
  const frights = frightsOf(game);
  const quarry = prey.filter(
    (ghost) => ghost.state.frightened && stepsFrom(game.state.pacman.cell, ghost) < Infinity,
  );
  for (const ghost of quarry) {
    // A ghost that is still dazed can't be bitten, so he keeps beside it.
    aims.addPost(ghost.nextCentre, FRIGHTENED_GHOST + EACH_BITE_LEFT * bitesLeft(ghost) - 1);
    aims.add(ghost.state.cell, FRIGHTENED_GHOST + EACH_BITE_LEFT * bitesLeft(ghost));
  }
  for (const fright of frights) {
    const isNow = quarry.length === 0 && isRipe(fright, frights, prey);
    if (isNow) aims.add(fright.cell, RIPE_ENERGIZER);
    else if (!fright.lasts) aims.spared.add(fright.cell);
  }
  if (quarry.length > 0) return;

  for (const { cell } of frights) {
    for (const post of postsBeside(game, cell)) {
      aims.addPost(post, AMBUSH - whim(game, cell, WHIM_STEPS));
    }
  }
  addLures(aims, prey);
  // A ghost that pays him no heed has to be woken, or shown where he is.
  if (prey.some((ghost) => ghost.state.status !== 'asleep' && !isOnItsRound(ghost))) return;
  for (const ghost of prey) {
    if (ghost.state.status === 'asleep') aims.add(ghost.state.cell, PROVOKING);
    else for (const cell of cellsInSight(ghost).slice(-1)) aims.add(cell, PROVOKING);
  }
}

/** Whether a ghost that must be beaten has more bites left than there are frights, with no trap to help. */
export function isHuntLost(game: Game): boolean {
  if (!hasGoal(game, 'ghosts')) return false;
  const frights = frightsOf(game);
  const hasTraps = game.stage.maze.usedTiles.some((tile) => isDeadlyTo('ghosts', tile));
  if (hasTraps || frights.some(({ lasts }) => lasts)) return false;
  return game.ghosts.some(
    (ghost) => bitesLeft(ghost) > frights.length + Number(ghost.state.frightened),
  );
}

function frightsOf({ stage, state }: Game): Fright[] {
  const { maze, energizerTicks } = stage;
  const energizers = energizerTicks > 0 ? maze.energizers : [];
  return [...energizers, ...maze.cellsBySymbol(({ own }) => own?.effect === 'frighten').flat()]
    .map((cell) => {
      const { own } = maze.tiles[cell];
      const ticks = own ? toTicks(own.seconds ?? EFFECT_SECONDS) : energizerTicks;
      return { cell, ticks, lasts: own !== undefined && !own.take };
    })
    .filter(({ cell, lasts }) => lasts || hasCell(state.uneaten, cell));
}

/** A fright gives one bite of each ghost. It is ripe when it would do its share of the bites that are left. */
function isRipe(fright: Fright, frights: readonly Fright[], prey: readonly Ghost[]): boolean {
  if (fright.lasts) return true;
  const supply = frights.some(({ lasts }) => lasts) ? Infinity : frights.length;
  const isImpatient = isEveryNthMood(prey[0].game, IMPATIENT_MOODS);
  const near = prey.filter((ghost) => {
    const steps = stepsFrom(fright.cell, ghost);
    return steps <= chaseSteps(ghost, fright.ticks) * (isImpatient ? 2 : 1);
  });
  const mostBites = Math.max(...prey.map(bitesLeft));
  const missesBoss =
    mostBites > 1 && mostBites >= supply && !near.some((ghost) => bitesLeft(ghost) === mostBites);
  const share = isImpatient ? 1 : Math.min(prey.length, sumBy(prey, bitesLeft) / supply);
  return !missesBoss && near.length >= Math.max(1, share);
}

/** How far off a ghost may be, for Pacman to catch it within a fright. */
function chaseSteps({ game, role, state }: Ghost, ticks: number): number {
  const pacman = game.paced(game.stage.energizedSpeed);
  if (state.status === 'asleep') return (pacman * ticks) / CELL - CLOSE_STEPS;
  const gain = pacman - game.paced(role.speeds.frightened);
  return Math.max(CLOSE_STEPS, (gain * ticks * CHASE_SHARE) / CELL);
}

/** Pacman's steps between a cell and a ghost. A ghost where he can't go is infinitely far. */
function stepsFrom(cell: number, { game, state }: Ghost): number {
  const steps = game.pacman.paths.stepsTo(cell)[state.cell];
  return steps === UNREACHABLE ? Infinity : steps;
}

/** He waits on or beside a trap, by choice where the ghosts' way to him leads over one. */
function addLures(aims: Aims, prey: readonly Ghost[]): void {
  const { game } = aims;
  const { maze } = game.stage;
  const traps = maze.cellsBySymbol((tile) => isDeadlyTo('ghosts', tile)).flat();
  const distance = (trap: number): number =>
    leastSteps(maze, trap, prey[0].role.start) + whim(game, trap, WHIM_STEPS);
  for (const trap of sortBy(traps, distance).slice(0, MOST_TRAPS_TRIED)) {
    const isSafe = !isDeadlyTo('pacman', maze.tiles[trap]);
    const isAlwaysOn = !maze.tiles[trap].own?.pulse;
    for (const post of isSafe && isAlwaysOn ? [trap] : postsBeside(game, trap)) {
      const isGood = prey.some((ghost) => walksIntoTrap(ghost, post));
      aims.addPost(post, (isGood ? GOOD_LURE : POOR_LURE) - whim(game, post, WHIM_STEPS));
    }
  }
}

/** Whether a ghost that made straight for a cell would tread on a trap by the time that it got there. */
function walksIntoTrap(ghost: Ghost, post: number): boolean {
  const { maze, paths, state } = ghost;
  if (state.status !== 'roaming') return false;
  const target = maze.pointOf(post);
  let [cell, facing] = [ghost.nextCentre, state.facing];
  for (let steps = 0; steps < LURE_STEPS; steps++) {
    if (isDeadlyTo('ghosts', maze.tiles[cell])) return true;
    const onward = ghost.onwardExits(cell, facing);
    const exits = onward.length > 0 ? onward : paths.exits(cell);
    if (cell === post || exits.length === 0) return false;
    facing = exits.length === 1 ? exits[0] : ghost.exitToward(target, maze.pointOf(cell), exits);
    cell = paths.leadsTo(cell, facing);
  }
  return false;
}

/** The cells next to one, on which he can wait. */
function postsBeside({ pacman, stage }: Game, cell: number): number[] {
  const { maze } = stage;
  const surveyor = maze.pathsFor('surveyor');
  return surveyor
    .exits(cell)
    .map((way) => surveyor.leadsTo(cell, way))
    .filter((next) => {
      const tile = maze.tiles[next];
      return pacman.paths.allows(next) && tile.arrow === undefined && !isDeadlyTo('pacman', tile);
    });
}
