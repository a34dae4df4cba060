import { PACMAN_SEAT, type Input } from '../engine/events';
import type { Game } from '../engine/game';
import { type Direction, opposite } from '../maze/direction';
import { Escape, SAFE_STEPS } from './escape';
import { wayToFood } from './food';
import { choiceCell, isAtCentre, pressFor } from './moments';
import { needsPlanner } from './planner/needs-planner';
import { harmlessWays, isTimeToPlan, plannedStep, plannedWay } from './planner/planner';

/** When no way is safe, turning back must gain this many steps, or the bot would go to and fro. */
const TURN_BACK_MARGIN = 2;

/**
 * The key that the bot presses before the next tick, or null for none. It sees only what a player
 * could, changes nothing and remembers nothing.
 */
export function botDirection(game: Game): Direction | null {
  return isTimeToChoose(game) ? pressFor(game, bestWay(game)) : null;
}

/** The way that the bot presses when it is asked once a step, as a user's bot is. */
export function wayForStep(game: Game): Direction {
  const { facing, wanted } = game.state.pacman;
  const choose = needsPlanner(game.stage) ? plannedStep : bestWay;
  return (game.state.phase === 'playing' ? choose(game) : undefined) ?? wanted ?? facing;
}

export function botInputs(game: Game): Input[] {
  return inputsFor(botDirection(game));
}

export function inputsFor(direction: Direction | null): Input[] {
  return direction === null ? [] : [{ seat: PACMAN_SEAT, direction }];
}

/** Whether the bot thinks before the next tick. */
export function isTimeToChoose(game: Game): boolean {
  return needsPlanner(game.stage) ? isTimeToPlan(game) : isAtCentre(game);
}

/** Picks, from the safest ways out of Pacman's cell, the one that leads to the best food. */
export function bestWay(game: Game): Direction | undefined {
  if (needsPlanner(game.stage)) return plannedWay(game);
  const escape = new Escape(game);
  const ways = safestWays(game, escape);
  if (ways.length < 2) return ways.at(0);

  // With no safe route to food it keeps going forward, and gets as near as it safely can.
  const onward = ways.filter((way) => way !== opposite(game.state.pacman.facing));
  return (
    wayToFood(game, choiceCell(game), ways, escape, (next, steps) => escape.isClear(next, steps)) ??
    wayToFood(game, choiceCell(game), onward, escape, () => true) ??
    ways[0]
  );
}

/** The ways forward that the bot thinks safe, for a player who doesn't always take the best. */
export function safeWaysOn(game: Game): Direction[] {
  const ways = needsPlanner(game.stage) ? harmlessWays(game) : safestWays(game, new Escape(game));
  return ways.filter((way) => way !== opposite(game.state.pacman.facing));
}

/** The ways out on which Pacman lasts longest. Straight on comes first, and back comes last. */
function safestWays(game: Game, escape: Escape): Direction[] {
  const cell = choiceCell(game);
  const { facing } = game.state.pacman;
  const back = opposite(facing);
  const turnOf = (way: Direction): number => (way === facing ? 0 : way === back ? 2 : 1);
  const exits = [...game.pacman.paths.exits(cell)].sort((a, b) => turnOf(a) - turnOf(b));
  const safety = exits.map((way) => {
    const steps = escape.stepsAlive(cell, way);
    return way === back && steps < SAFE_STEPS ? steps - TURN_BACK_MARGIN : steps;
  });
  return exits.filter((_, index) => safety[index] === Math.max(...safety));
}
