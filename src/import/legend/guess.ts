import { minBy, range, sortBy, sumBy } from 'lodash-es';
import { BLANK, FEW } from '../raw-map';
import type { CellRole, Legend } from '../roles';
import { findFloor, type Floor } from './floor';
import { usualRole } from './role-hints';
import { dotScore, findHouseEdge, isHouse, liesAsEnergizers } from './role-scores';
import type { ValueGrid } from './value-grid';

export interface Guess {
  readonly legend: Map<string, CellRole>;
  /** Absent if no value looks like the floor. */
  readonly floor?: Floor;
  /** A value that could be the dots nearly as well as the one that was chosen. */
  readonly otherDots?: string;
}

/** Two values that are closer than this in `dotScore` could each be the dots. */
const CLOSE = 0.7;
/** Where Pacman starts in most mazes, as shares of the width and the height. */
const USUAL_START = { across: 0.5, down: 0.75 };
/** The least share of a maze that its walls fill. */
const LEAST_WALLS = 0.25;

/**
 * Gives a role to every value that `known` leaves out. `blanks` are the space, and any value that a
 * layer of dots was laid on.
 */
export function guessLegend(grid: ValueGrid, known: Legend, blanks: string[]): Guess {
  const { values, cellsOf } = grid;
  const floor = findFloor(grid, new Map([...usualFloor(grid, known, blanks), ...known]));
  const legend = new Map(known);
  const free = (): number[] => range(values.length).filter((kind) => !legend.has(values[kind]));
  const give = (kind: number | undefined, role: CellRole): void => {
    if (kind !== undefined) legend.set(values[kind], role);
  };
  const lacks = (role: CellRole): boolean => ![...legend.values()].includes(role);
  const hint = (kind: number): CellRole | undefined => usualRole(values[kind]);
  if (!floor) {
    for (const kind of free()) give(kind, 'wall');
    return { legend };
  }
  const reached = (kind: number): number => sumBy(cellsOf[kind], (cell) => floor.isFloor[cell]);

  let otherDots: string | undefined;
  if (lacks('dot')) {
    const fewest = Math.min(FEW, floor.floor.length / 8);
    const [best, next] = free()
      .filter((kind) => reached(kind) > (hint(kind) === 'dot' ? 0 : fewest))
      .map((kind) => ({ kind, score: dotScore(grid, floor, kind) }))
      .sort((a, b) => b.score - a.score);
    give(best?.kind, 'dot');
    if (next && best.score - next.score < CLOSE) otherDots = values[next.kind];
    // A floor that grew from blank space may have broken into hollow walls, so grow it from the dots.
    if (best && best.kind !== floor.main) {
      if (free().includes(floor.main) && reached(floor.main) > FEW) give(floor.main, 'empty');
      return { ...guessLegend(grid, legend, blanks), otherDots };
    }
  }

  // A house has one door. It is the value with a usual symbol for a door, or else the one nearest
  // the middle.
  const edge = findHouseEdge(grid, floor, free());
  const offCentre = (kind: number): number =>
    hint(kind) ? -2 : Math.abs(grid.placeOf(cellsOf[kind][0])[0] - 0.5) * grid.width;
  const nearest = lacks('door') ? Math.min(...edge.map(offCentre)) : -2;
  for (const kind of free()) {
    if (edge.includes(kind)) give(kind, offCentre(kind) <= nearest + 0.75 ? 'door' : 'wall');
    else if (!floor.isOpen[kind]) give(kind, 'wall');
    else if (/dot|ghost|fruit/.test(hint(kind) ?? '')) give(kind, hint(kind) ?? 'empty');
    else if (isHouse(grid, floor, kind)) give(kind, 'house');
  }

  const marks = (): number[] => free().filter((kind) => values[kind] !== BLANK && reached(kind));
  if (lacks('energizer')) {
    const isUsual = (kind: number): boolean => hint(kind) === 'energizer';
    const fitting = marks().filter(
      (kind) => isUsual(kind) || liesAsEnergizers(grid, floor, cellsOf[kind]),
    );
    give(sortBy(fitting, (kind) => !isUsual(kind))[0], 'energizer');
  }
  if (lacks('player')) {
    const fromUsualStart = (kind: number): number => {
      const [across, down] = grid.placeOf(cellsOf[kind][0]);
      return hint(kind) ? 0 : Math.hypot(across - USUAL_START.across, down - USUAL_START.down);
    };
    const isOneStart = (kind: number): boolean =>
      cellsOf[kind].length === 1 || (hint(kind) === 'player' && cellsOf[kind].length === 2);
    give(minBy(marks().filter(isOneStart), fromUsualStart), 'player');
  }
  for (const kind of free()) {
    const [cell, second] = cellsOf[kind];
    give(kind, !second && values[kind] !== BLANK && grid.isCentral(cell) ? 'ghost' : 'empty');
  }
  return { legend, floor, otherDots };
}

/** Characters that usually mean dots can't be walls, unless they make the border. */
function usualFloor(grid: ValueGrid, known: Legend, blanks: string[]): Legend {
  const { values, cellsOf, width, height } = grid;
  const floor = values.filter((value, kind) => {
    const cells = cellsOf[kind];
    if (cells.filter((cell) => grid.isOnEdge(cell)).length > width + height) return false;
    return (known.get(value) ?? usualRole(value)) === 'dot';
  });
  // Blanks count as floor, unless the drawing has too few other cells to make its walls of.
  const others = cellsOf.filter((_, kind) => ![...blanks, ...floor].includes(values[kind]));
  const hasWalls = sumBy(others, 'length') >= width * height * LEAST_WALLS;
  if (hasWalls && floor.length > 0) floor.push(...blanks);
  return new Map(floor.map((value) => [value, 'empty']));
}
