import type { Game } from '../../engine/game';
import { type Direction, opposite } from '../../maze/direction';
import { isDeadlyTo } from '../../maze/own-tiles';
import { hasGoal, isWanted, winsOn } from './goals';
import { keyOf, type Outlook, type Visit } from './outlook';

/** What Pacman does next: he leaves his cell by a way at once, or he stays in it for now. */
export type Move = Direction | 'stay';

/** When no move is safe, turning back must gain this many steps, or the bot would go to and fro. */
const TURN_BACK_STEPS = 1;
/** An escape that turns back in a corridor needs this many steps in hand, or he would use up his lead for nothing. */
const SPARE_STEPS = 8;

/** The longest dash for the last dots. */
const DASH_STEPS = 5;

// A move's safety is the ticks that he lasts after it. A move that may be fatal at once counts as below 0.
const LINGERING_IN_DANGER = -2;
const WALKING_INTO_DANGER = -3;

/** The moves after which Pacman lasts longest, whatever the ghosts do. */
export function safestMoves(outlook: Outlook, stayTicks: number): Move[] {
  const here = outlook.here('ghosts');
  const moves: Move[] = [...outlook.paths.exits(here.cell)];
  if (outlook.canWaitOn(here.cell)) moves.push('stay');
  const lasts = moves.map((move) =>
    move === 'stay'
      ? safetyOfStaying(outlook, here, stayTicks)
      : safetyOfLeaving(outlook, here, move),
  );
  const longest = Math.max(...lasts);
  return moves.filter((_, index) => lasts[index] === longest);
}

function safetyOfStaying(outlook: Outlook, here: Visit, stayTicks: number): number {
  const later = { ...here, time: here.time + stayTicks };
  return outlook.leaveTime(later) > here.until ? LINGERING_IN_DANGER : ticksAlive(outlook, [later]);
}

function safetyOfLeaving(outlook: Outlook, here: Visit, way: Direction): number {
  const { horizon, stepTicks } = outlook;
  const leave = outlook.firstLeaveTime(here, way);
  const next = stepAtOnce(outlook, here, way);
  const isLastDash = isNearlyEaten(outlook.game) && next.some((visit) => canFinish(outlook, visit));
  const ticks = isLastDash ? horizon : ticksAlive(outlook, next);
  if (ticks === 0) return WALKING_INTO_DANGER;
  // If he isn't sure to get out of this cell, the best guess is a quick way that is safe after that.
  if (leave > here.until) return ticks / horizon - 1 - leave / horizon / 2;
  const isDoomedRetreat = ticks < horizon && way === opposite(here.facing);
  return isDoomedRetreat ? Math.max(0, ticks - TURN_BACK_STEPS * stepTicks) : ticks;
}

/** Whether a few more dots win the level. */
function isNearlyEaten(game: Game): boolean {
  const { remaining } = game.state;
  const isAllThatIsLeft =
    game.toGoal === remaining && !hasGoal(game, 'exit') && !game.rules.scoreAttack;
  return remaining <= DASH_STEPS && isAllThatIsLeft && hasGoal(game, 'dots');
}

/** Whether a short run takes all the dots that are left. If so, it doesn't matter that he couldn't get away. */
function canFinish(outlook: Outlook, visit: Visit, path: readonly number[] = []): boolean {
  const { game, paths } = outlook;
  const cells = [...path, visit.cell];
  const dotsLeft = game.state.remaining - cells.filter((cell) => isWanted(game, cell)).length;
  if (dotsLeft === 0) return true;
  if (cells.length + dotsLeft > DASH_STEPS) return false;
  return paths.exits(visit.cell).some((way) => {
    const next = outlook.onward(visit, way, outlook.leaveTime(visit), 'ghosts').at(0);
    return next !== undefined && !cells.includes(next.cell) && canFinish(outlook, next, cells);
  });
}

/** How many places Pacman could get to before any ghost, by leaving his cell that way. */
export function roomToRun(outlook: Outlook, way: Direction): number {
  const here = outlook.here('ghosts');
  const queue = stepAtOnce(outlook, here, way);
  const seen = new Set([here.cell, ...queue.map(({ cell }) => cell)]);
  let room = 0;
  for (const visit of queue) {
    if (visit.time > outlook.horizon) continue;
    // A junction is worth more than a corridor, and a dead end is worth nothing.
    room += outlook.paths.exits(visit.cell).length - 1;
    for (const exit of outlook.paths.exits(visit.cell)) {
      const next = outlook.onward(visit, exit, outlook.leaveTime(visit), 'ghosts').at(0);
      if (!next || seen.has(next.cell)) continue;
      seen.add(next.cell);
      queue.push(next);
    }
  }
  return room;
}

function stepAtOnce(outlook: Outlook, here: Visit, way: Direction): Visit[] {
  const leave = outlook.firstLeaveTime(here, way);
  return outlook.onward({ ...here, until: leave }, way, leave, 'ghosts');
}

/** How long Pacman is sure to last from some visits, up to the horizon. */
function ticksAlive(outlook: Outlook, queue: Visit[]): number {
  const { horizon, paths, stepTicks, game } = outlook;
  const earliest = new Map<number, number>();
  let longest = 0;
  for (const visit of queue) {
    const { cell, time, until, facing } = visit;
    const canRest = outlook.canWaitOn(cell) && !isDeadlyTo('pacman', game.stage.maze.tiles[cell]);
    if (until >= horizon && (canRest || time >= horizon || winsOn(game, cell))) return horizon;
    longest = Math.max(longest, Math.min(canRest ? until : Math.min(time, until), horizon - 1));
    const exits = paths.exits(cell);
    for (const way of exits) {
      const spare =
        way === opposite(facing) && exits.length > 1 && canRest ? SPARE_STEPS * stepTicks : 0;
      for (const next of outlook.onward(visit, way, outlook.leaveTime(visit) + spare, 'ghosts')) {
        if (next.time >= (earliest.get(keyOf(next)) ?? Infinity)) continue;
        earliest.set(keyOf(next), next.time);
        queue.push(next);
      }
    }
  }
  return longest;
}
