// The bot for a level with tiles, goals or ghosts of its own. docs/bot.md describes its steps.
import { maxBy } from 'lodash-es';
import type { Game } from '../../engine/game';
import { clockOf } from '../../engine/level-time';
import { HALF_CELL } from '../../engine/units';
import { type Direction, opposite } from '../../maze/direction';
import { choiceCell, isAtCentre } from '../moments';
import { wayToSpendLife } from '../spend-life';
import { Aims } from './aims';
import { hasGoal } from './goals';
import { Outlook } from './outlook';
import { findRoute, type Opening } from './route';
import { type Move, roomToRun, safestMoves } from './safety';

/** A move is safe when Pacman lasts for the time of this many steps after it, whatever the ghosts do. */
const SAFE_STEPS = 12;
/** With nowhere to go, he looks this many steps ahead for room to run. */
const ROAMING_STEPS = 22;
/** While he stands against a wall, he thinks once in so many ticks. */
const STANDING_TICKS = 3;

/** The planner thinks at a cell's centre, and again at its edge, where turning back is a way to wait. */
export function isTimeToPlan(game: Game): boolean {
  const { pacman, state } = game;
  if (!game.isMoving) return false;
  if (isStanding(game)) return state.levelTicks % STANDING_TICKS === 0;
  const { cell, offset } = pacman.state;
  const isAtEdge = offset > 0 && offset + pacman.speed >= HALF_CELL;
  return isAtCentre(game) || (isAtEdge && pacman.maze.tiles[cell].arrow === undefined);
}

/** The way for Pacman to face next. With an `errand`, he goes to that cell and stays there. */
export function plannedWay(game: Game, errand?: number): Direction | undefined {
  return plan(game, (opening) => wayFor(game, opening), errand);
}

/** The way for a whole step, in which he can't turn back at the cell's edge. */
export function plannedStep(game: Game): Direction | undefined {
  return plan(game, (opening, moves) => stepFor(game, opening, moves));
}

function plan(
  game: Game,
  follow: (opening: Opening, safest: readonly Move[]) => Direction | undefined,
  errand?: number,
): Direction | undefined {
  const outlook = new Outlook(game, choiceCell(game), SAFE_STEPS);
  const aims = new Aims(game, outlook.stepTicks, errand);
  const moves = safestMoves(outlook, stayTicks(outlook));
  const opening = routeToPrize(outlook, aims, moves);
  if (opening) return follow(opening, moves);
  return (
    (errand === undefined ? wayToSpendLife(game) : undefined) ??
    follow(roam(game, aims, moves), moves)
  );
}

/** The safest ways out of his cell that waste nothing. There are none while he is past its centre. */
export function harmlessWays(game: Game): Direction[] {
  if (game.state.pacman.offset > 0 || isStanding(game)) return [];
  const cell = choiceCell(game);
  const outlook = new Outlook(game, cell, SAFE_STEPS);
  const { spared } = new Aims(game, outlook.stepTicks);
  return waysAmong(safestMoves(outlook, stayTicks(outlook))).filter(
    (way) => !spared.has(outlook.paths.leadsTo(cell, way)),
  );
}

/** Tries for a route that nobody notices, then for one that no ghost can cut, and then for any. */
function routeToPrize(outlook: Outlook, aims: Aims, moves: readonly Move[]): Opening | undefined {
  const { game, forecast } = outlook;
  if (!aims.wantsDots && aims.prizes.size === 0) return undefined;
  const deadline = hasGoal(game, 'survive') ? undefined : clockOf(game)?.ticksLeft;
  const unnoticed = findRoute(outlook, aims, moves, 'ghosts-and-sight', deadline);
  if (unnoticed) return unnoticed;
  const hasOtherChance = forecast.watched.size > 0 || deadline !== undefined;
  const clear = hasOtherChance ? findRoute(outlook, aims, moves, 'ghosts') : undefined;
  if (clear) return clear;
  // With no safe route he keeps going forward, and gets as near as he safely can.
  const back = opposite(game.state.pacman.facing);
  const onward = moves.filter((move) => move !== back && move !== 'stay');
  return findRoute(outlook, aims, onward.length > 0 ? onward : moves, 'only-traps');
}

/** With nowhere to go, he keeps as much room to run as he can. */
function roam(game: Game, { spared }: Aims, moves: readonly Move[]): Opening {
  const cell = choiceCell(game);
  const { paths, state } = game.pacman;
  const ways = waysAmong(moves);
  if (state.offset > 0 && ways.includes(state.facing)) return { way: state.facing, waits: false };
  if (ways.length < 2) return { way: ways.at(0), waits: ways.length === 0 };
  const outlook = new Outlook(game, cell, ROAMING_STEPS);
  const lasting = waysAmong(safestMoves(outlook, stayTicks(outlook))).filter((way) =>
    ways.includes(way),
  );
  const way = maxBy(lasting.length > 0 ? lasting : ways, (way) => {
    if (spared.has(paths.leadsTo(cell, way))) return -1;
    return roomToRun(outlook, way) * (way === opposite(state.facing) ? 0.5 : 1);
  });
  return { way, waits: false };
}

/** He waits against a wall if he faces one, and otherwise by going to the cell's edge and back. */
function wayFor(game: Game, { way, waits }: Opening): Direction | undefined {
  const { offset, facing } = game.state.pacman;
  if (!isAtCentre(game) && offset > 0) return way === facing && !waits ? facing : opposite(facing);
  if (!waits) return way;
  if (canStand(game)) return facing;
  const exits = game.pacman.paths.exits(choiceCell(game));
  return way ?? (exits.includes(facing) ? facing : exits.at(0));
}

/** Away from a wall he waits by crossing the edge behind him, to and fro. */
function stepFor(
  game: Game,
  { way, waits }: Opening,
  safest: readonly Move[],
): Direction | undefined {
  const { facing } = game.state.pacman;
  if (!waits) return way;
  if (canStand(game)) return facing;
  const ways = waysAmong(safest);
  return ways.includes(opposite(facing)) ? opposite(facing) : (ways.at(0) ?? opposite(facing));
}

/** The least time that he loses by staying in his cell. */
function stayTicks({ game, stepTicks }: Outlook): number {
  if (game.state.pacman.offset > 0) return 0;
  const { pacmanSpeed = 1 } = game.stage.maze.tiles[choiceCell(game)];
  return canStand(game) ? STANDING_TICKS : stepTicks / pacmanSpeed;
}

function canStand(game: Game): boolean {
  const { paths, state } = game.pacman;
  return game.stage.behaviours.atWall === 'stop' && !paths.isOpen(choiceCell(game), state.facing);
}

/** He has stood still for a tick at least, and no turn is waiting. */
function isStanding(game: Game): boolean {
  const { isStopped, state } = game.pacman;
  return isStopped && state.wanted === null && game.stage.behaviours.atWall === 'stop';
}

function waysAmong(moves: readonly Move[]): Direction[] {
  return moves.filter((move) => move !== 'stay');
}
