// Finds the goals that can't be met in any order, however many lives there are.
import { uniqBy } from 'lodash-es';
import type { GhostRole } from '../../engine/ghost-roles';
import { onLevel } from '../../engine/rule-set';
import { toTicks } from '../../engine/units';
import { explainObstacles } from '../../maze/obstacles';
import { isDeadlyTo } from '../../maze/own-tiles';
import { UNREACHABLE } from '../../maze/paths';
import { type Problem, problem } from '../../maze/problem';
import { explore, locksOpenedBy } from '../../maze/reach';
import type { Tile } from '../../maze/tiles';
import { counted } from '../plural';
import { ghostsOf, type Terms } from './terms';

export const NO_WAY_TO_WIN = 'no-way-to-win';

const NO_LIMIT =
  'The goal "survive" lasts until the time limit, and there is none. Set a "timeLimit", or change the goal.';
const NO_EXIT =
  'The goal "exit" needs an exit, and the map has none. Draw a tile that has "exit": true, or change the goal.';
const NO_MEETING =
  'This ghost can never meet the player or a trap, so it can never be beaten. Open a way for it, or move it.';

export function goalErrors(terms: Terms): Problem[] {
  const { goals, level } = terms;
  const lacksLimit = goals.includes('survive') && level.timeLimit === undefined;
  return [
    ...(goals.includes('ghosts') ? ghostErrors(terms) : []),
    ...(lacksLimit ? [problem('error', NO_WAY_TO_WIN, NO_LIMIT)] : []),
    ...(goals.includes('exit') ? exitErrors(terms) : []),
  ];
}

function exitErrors(terms: Terms): Problem[] {
  const { maze } = terms;
  const exits = terms.maze.exitCells;
  if (exits.length === 0) return [problem('error', NO_WAY_TO_WIN, NO_EXIT)];
  const reached = explore(maze, maze.starts.pacman);
  if (exits.some((cell) => reached.has(cell))) return [];
  const message = explainObstacles(maze, reached)(exits[0], 'exit');
  return [problem('error', NO_WAY_TO_WIN, message, maze.pointOf(exits[0]))];
}

/** A trap that a ghost can get to may bite it any number of times. One fright bites each ghost once. */
function ghostErrors(terms: Terms): Problem[] {
  const { maze } = terms;
  const reached = explore(maze, maze.starts.pacman);
  const frights = [...reached].reduce((sum, cell) => sum + frightsOf(terms, maze.tiles[cell]), 0);

  const errors = ghostsOf(terms).flatMap((ghost) => {
    const roamed = roamedBy(ghost, terms, reached);
    if (roamed.some((cell) => isDeadlyTo('ghosts', maze.tiles[cell]))) return [];
    // Two who use a teleporter may meet on either of its ends.
    const canMeet = roamed.some(
      (cell) => reached.has(cell) || reached.has(maze.twins.get(cell) ?? cell),
    );
    const { bites = 1 } = ghost;
    if (canMeet && bites <= frights) return [];
    const tooFew = `This ghost takes ${bites} bites, and each fright bites it once, but the player can get only ${counted(frights, 'fright')}. Add an energizer or a trap for ghosts, or lower its "bites".`;
    const message = frights === 0 ? whyNoBite(terms) : canMeet ? tooFew : NO_MEETING;
    return problem('error', NO_WAY_TO_WIN, message, maze.pointOf(ghost.start));
  });
  // With nothing to frighten them, all the ghosts have the same trouble.
  return frights === 0
    ? errors.slice(0, 1)
    : uniqBy(errors, ({ row, column }) => `${row},${column}`);
}

/** Every cell that a ghost could get to. A sleeper that Pacman can't come near stays on its start. */
function roamedBy(ghost: GhostRole, { maze }: Terms, reached: ReadonlySet<number>): number[] {
  const { start, asleep } = ghost;
  if (asleep) {
    const steps = maze.pathsFor('eyes').stepsTo(start);
    const wakes = (cell: number): boolean => steps[cell] !== UNREACHABLE && steps[cell] <= asleep;
    if (![...reached].some((cell) => wakes(cell) || wakes(maze.twins.get(cell) ?? cell))) {
      return [start];
    }
  }
  const open = locksOpenedBy(maze, (key) => reached.has(key));
  return maze.pathsFor('leaving-ghost', open).reachableFrom([start]);
}

/** How often one cell with this tile can frighten the ghosts. */
function frightsOf(terms: Terms, { edible, own }: Tile): number {
  if (own?.effect === 'frighten') return own.take ? 1 : Infinity;
  return edible === 'energizer' && energizerTicks(terms) > 0 ? 1 : 0;
}

function energizerTicks({ level, rules, number }: Terms): number {
  return toTicks(level.energizerSeconds ?? onLevel(rules.energizerSeconds, number));
}

function whyNoBite(terms: Terms): string {
  const { maze, number } = terms;
  if (maze.energizers.length > 0 && energizerTicks(terms) === 0) {
    return terms.level.energizerSeconds === undefined
      ? `Nothing can beat this ghost, because energizers last 0 s on level ${number}. Set "energizerSeconds".`
      : 'Nothing can beat this ghost, because energizers last 0 s. Raise "energizerSeconds".';
  }
  if (maze.usedTiles.some((tile) => frightsOf(terms, tile) > 0)) {
    return 'Nothing can beat this ghost, because the player can\'t reach anything that frightens it. Open a way to an energizer or a "frighten" tile.';
  }
  return maze.usedTiles.some((tile) => isDeadlyTo('ghosts', tile))
    ? "Nothing can beat this ghost, because it can't get to a trap. Open a way for it, or add an energizer."
    : 'The goal "ghosts" needs something to beat them with. Add an energizer, a "frighten" tile or a trap for ghosts.';
}
