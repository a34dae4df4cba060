// Tries every order of moves that matters. Taking a thing never does harm, so Pacman takes all that is
// in a region, and his only choices are which region to go to next and when to lose a life.
import { sortBy, sumBy } from 'lodash-es';
import type { Budget } from './budget';
import type { Course, Prizes } from './course';
import type { Region } from './regions';
import { START } from './spots';

/** A move costs one more step for each so many prizes, since sets of them take longer to compare. */
const PRIZES_A_STEP = 4000;
/** Going through this many prizes one by one costs a step. */
const LOOKS_A_STEP = 20;

/** What Pacman has done so far. */
interface Progress {
  readonly taken: Prizes;
  readonly points: number;
  readonly livesGained: number;
  readonly livesLost: number;
}

/** Pacman in a region, with all that is in it taken. */
interface Stop extends Progress {
  readonly region: Region;
}

/** Whether some order of moves takes every needed prize and then, if it must, ends on an exit. */
export function canWin(course: Course, needsExit: boolean, budget: Budget): boolean {
  for (const { taken, region } of stops(course, budget)) {
    const isOut = !needsExit || course.contentsOf(region).hasExit;
    if (isOut && (taken & course.needed) === course.needed) return true;
  }
  return false;
}

/** Every cell that some order of moves gets to. The course must have no needed cells. */
export function cellsInReach(course: Course, budget: Budget): Set<number> {
  const regions = new Set(Array.from(stops(course, budget), ({ region }) => region));
  return new Set(
    [...regions].flatMap(({ spots }) => spots.map((spot) => course.spots.cells[spot])),
  );
}

/** Goes depth first through the stops from which the needed prizes may still be had. */
function* stops(course: Course, budget: Budget): Generator<Stop> {
  const { lives } = course;
  /** For each set of prizes and each region, the fewest lives lost on the way to it. */
  const fewestLost = new Map<string, Map<Region, number>>();
  const stack: Stop[] = [];

  const startLife = (progress: Progress): void => {
    const stop = arrive(course, START, progress, budget);
    const isLeft = ({ bit }: { bit: Prizes }): number => Number((stop.taken & bit) === 0n);
    const rivals = course.rivals();
    budget.spend(sumBy(rivals, 'length') / LOOKS_A_STEP);
    if (rivals.every((group) => sumBy(group, isLeft) <= lives.most - stop.livesLost)) {
      stack.push(stop);
    }
  };

  // Each region keeps the set of prizes that lie ahead of it.
  budget.spend((course.regions(0).all.length * course.prizeCount) / PRIZES_A_STEP);
  startLife({ taken: 0n, points: 0, livesGained: 0, livesLost: 0 });
  for (let stop = stack.pop(); stop; stop = stack.pop()) {
    const { region, taken, points, livesGained, livesLost } = stop;
    const isLastLife = lives.most - livesLost === 1;
    if (isLastLife && course.needed & ~(taken | course.prizesAhead(region.spots[0]))) continue;

    const key = taken.toString(32);
    const known = fewestLost.get(key) ?? new Map<Region, number>();
    if ((known.get(region) ?? Infinity) <= livesLost) continue;
    fewestLost.set(key, known.set(region, livesLost));
    yield stop;

    budget.spend((region.next.size + 1) * (1 + course.prizeCount / PRIZES_A_STEP));
    const livesLeft = lives.first + livesGained + Number(points >= lives.extraAt) - livesLost;
    if (livesLeft > 1 && (lives.diesAnywhere || course.contentsOf(region).isDeadly)) {
      startLife({ ...stop, livesLost: livesLost + 1 });
    }
    // The last on the stack is tried first, so a move that gives up no more than another goes later.
    const onward = [...region.next].map(({ spots }) => arrive(course, spots[0], stop, budget));
    for (const next of sortBy(onward, (one) => promiseOf(course, one, taken))) stack.push(next);
  }
}

/** Takes all that is in a spot's region. A last key opens gates, which may make the region larger. */
function arrive(course: Course, spot: number, progress: Progress, budget: Budget): Stop {
  let { taken, points, livesGained } = progress;
  for (;;) {
    const region = course.regions(course.locksOpenWith(taken)).bySpot[spot];
    const { bits, prizes } = course.contentsOf(region);
    if ((taken & bits) === bits) {
      return { region, taken, points, livesGained, livesLost: progress.livesLost };
    }
    budget.spend(prizes.length / LOOKS_A_STEP);
    for (const prize of prizes) {
      if (taken & prize.bit) continue;
      points += prize.points;
      livesGained += prize.lives;
    }
    taken |= bits;
  }
}

/** The needed prizes that a move takes or keeps in reach. As numbers, a set comes after all its parts. */
function promiseOf(course: Course, { taken, region }: Stop, before: Prizes): Prizes {
  return (taken | course.prizesAhead(region.spots[0])) & course.needed & ~before;
}
