import { type Direction, opposite } from '../../maze/direction';
import { type Distances, type Paths, UNREACHABLE } from '../../maze/paths';
import type { Aims } from './aims';
import { type Care, keyOf, type Outlook, type Visit } from './outlook';
import type { Move } from './safety';

/** How a route begins. With no `way`, Pacman is where he wants to be. */
export interface Opening {
  readonly way?: Direction;
  readonly waits: boolean;
}

interface Lead {
  readonly visit: Visit;
  readonly opening: Opening;
  /** The steps that it is charged on top of its time. */
  readonly tolls: number;
  /** The least that a route through here can cost, in steps. */
  readonly bound: number;
}

/** Turning back counts as this many steps, which keeps the bot from going to and fro. */
const TURN_BACK_STEPS = 4;
/** Bounds the search where traps or patrols give a cell one safe spell after another. */
const MOST_VISITS_A_CELL = 8;
/** On a large maze the search stops here. It makes for the place nearest a prize, if that gains enough steps. */
const MOST_VISITS = 700;
const LEAST_GAIN = 8;

/**
 * Finds the route to the best prize that begins with one of some moves. It is an A* search over
 * cells and their safe spells, so a route may wait for a trap, or fetch an effect to get past a ghost.
 */
export function findRoute(
  outlook: Outlook,
  aims: Aims,
  moves: readonly Move[],
  care: Care,
  deadline = Infinity,
): Opening | undefined {
  const { paths, stepTicks, game } = outlook;
  const { maze } = game.stage;
  const guide = aims.fewPrizes && stepsToPrizes(paths, aims.fewPrizes);
  const fastest = Math.max(1, ...maze.usedTiles.map(({ pacmanSpeed = 1 }) => pacmanSpeed));
  const mostWorth = Math.max(aims.wantsDots ? 0 : -Infinity, ...aims.prizes.values());
  const isDiscreet = care !== 'ghosts';

  // The queue is kept in order, with the most promising lead last.
  const queue: Lead[] = [];
  const seen = new Set<number>();
  const add = (visit: Visit, from: number, opening: Opening, tollsSoFar: number): void => {
    const toGo = guide?.[visit.cell] ?? 0;
    if (toGo === UNREACHABLE || visit.time > deadline || seen.has(keyOf(visit))) return;
    const tolls = tollsSoFar + aims.toll(from, visit.cell, isDiscreet);
    const bound = visit.time / stepTicks + tolls + toGo / fastest - mostWorth;
    let at = queue.length;
    while (at > 0 && queue[at - 1].bound <= bound) at--;
    queue.splice(at, 0, { visit, opening, tolls, bound });
  };

  const here = outlook.here(care);
  const back = opposite(here.facing);
  const isPastCentre = game.state.pacman.offset > 0;
  // A shortest route may turn back at a teleporter. Charging for that would make the bot circle.
  const isTurnFree = maze.twins.has(here.cell) || maze.twins.has(maze.neighbour(here.cell, back));
  seen.add(keyOf(here));
  for (const way of paths.exits(here.cell)) {
    const leave = outlook.firstLeaveTime(here, way);
    const turnsBack = isPastCentre ? way !== here.facing : way === back;
    const toll = turnsBack && !isTurnFree ? TURN_BACK_STEPS : 0;
    const from = { ...here, until: Math.max(here.until, leave) };
    for (const visit of outlook.onward(from, way, leave, care)) {
      if (!moves.includes(visit.waited ? 'stay' : way)) continue;
      add(visit, here.cell, { way, waits: visit.waited }, toll);
    }
  }

  const worthHere = moves.includes('stay') ? aims.worthOfStaying(here.cell) : undefined;
  let best: Opening | undefined = worthHere === undefined ? undefined : { waits: true };
  let leastCost = -(worthHere ?? -Infinity);
  let nearest: Opening | undefined;
  let leastToGo = (guide?.[here.cell] ?? 0) - LEAST_GAIN;
  const visits = new Map<number, number>();
  for (let lead = queue.pop(); lead && lead.bound < leastCost; lead = queue.pop()) {
    const { visit, opening, tolls } = lead;
    const count = visits.get(visit.cell) ?? 0;
    if (seen.has(keyOf(visit)) || count === MOST_VISITS_A_CELL) continue;
    seen.add(keyOf(visit));
    visits.set(visit.cell, count + 1);

    const leave = outlook.leaveTime(visit);
    if (leave > visit.until) continue;
    const cost = visit.time / stepTicks + tolls - (aims.worthOf(visit.cell) ?? -Infinity);
    if (cost < leastCost) [best, leastCost] = [opening, cost];
    if (guide) {
      if (guide[visit.cell] < leastToGo) [nearest, leastToGo] = [opening, guide[visit.cell]];
      if (seen.size > MOST_VISITS) return best ?? nearest;
    }
    for (const way of paths.exits(visit.cell)) {
      for (const next of outlook.onward(visit, way, leave, care)) {
        add(next, visit.cell, opening, tolls);
      }
    }
  }
  return best;
}

/** The prizes seldom change between one choice and the next, so the last table is kept. */
const lastGuides = new WeakMap<Paths, { key: string; steps: Distances }>();

function stepsToPrizes(paths: Paths, cells: readonly number[]): Distances {
  const key = cells.join();
  const last = lastGuides.get(paths);
  const steps = last?.key === key ? last.steps : paths.stepsToNearest(cells);
  lastGuides.set(paths, { key, steps });
  return steps;
}
