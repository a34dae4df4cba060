import { maxBy, meanBy, minBy, range, sumBy } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK } from '../raw-map';
import { findFloor, FEW, type Floor } from './floor';
import { usualRole } from './role-hints';
import { dotScore, energizerScore, findHouseEdge, findSpacedDots, isHouse } from './role-scores';
import type { ValueGrid } from './value-grid';

export interface Guess {
  readonly legend: Map<string, CellRole>;
  /** For each value whose role is a close guess, the next likeliest. */
  readonly rivals: Map<string, CellRole>;
  /** What the map's shape doesn't settle. */
  readonly doubt?: string;
}

/** Two values that are closer than this in `dotScore` could each be the dots. */
const TIE = 0.35;
/** Closer than this, the likelier is taken, with a warning. */
const CLOSE = 0.7;
/** A start further than this from the middle column, as a share of the width, is unusual. */
const OFF_CENTRE = 0.1;
/** Where Pacman starts in most mazes, as shares of the width and the height. */
const USUAL_START = { across: 0.5, down: 0.75 };
/** Two floors whose scores are closer than this could each be the right one. */
const FLOOR_TIE = { least: 3, perCell: 0.02 };
/** The least share of the floor's main value that is in one piece. */
const MIN_JOINED = 0.4;
/** The least share of a maze that its walls fill. */
const LEAST_WALLS = 0.25;

/** Gives a role to every value that `known` leaves out, by where its cells lie. */
export function guessLegend(grid: ValueGrid, known: Legend): Guess {
  const { values, cellsOf } = grid;
  const floor = findFloor(grid, new Map([...usualFloor(grid), ...known]));
  const legend = new Map(known);
  const rivals = new Map<string, CellRole>();
  const free = (): number[] => range(values.length).filter((kind) => !legend.has(values[kind]));
  const give = (kind: number | undefined, role: CellRole): void => {
    if (kind !== undefined) legend.set(values[kind], role);
  };
  const lacks = (role: CellRole): boolean => ![...legend.values()].includes(role);
  if (free().length === 0) return { legend, rivals };
  if (!floor) {
    for (const kind of free()) give(kind, 'wall');
    return { legend, rivals, doubt: 'no value looks like the floor' };
  }
  const spaced = lacks('dot') ? findSpacedDots(grid, floor) : undefined;
  if (spaced !== undefined && free().includes(spaced)) {
    return guessLegend(grid, new Map(known).set(values[spaced], 'dot'));
  }
  const hint = (kind: number): CellRole | undefined => usualRole(values[kind]);
  const onFloor = (): number[] =>
    free().filter((kind) => cellsOf[kind].some((cell) => floor.isFloor[cell]));
  let doubt = floorDoubt(grid, floor, known);

  if (lacks('dot')) {
    const [best, next] = onFloor()
      .map((kind) => ({ kind, score: dotScore(grid, floor, kind) }))
      .sort((a, b) => b.score - a.score);
    give(best?.kind, 'dot');
    const lead = next ? best.score - next.score : Infinity;
    if (lead < CLOSE) rivals.set(values[best.kind], 'empty').set(values[next.kind], 'dot');
    if (lead < TIE) {
      doubt ??= `either ${nameOf(values[best.kind])} or ${nameOf(values[next.kind])} could be the dots`;
    }
    // A floor that grew from blank space may have broken into hollow walls, so grow it from the dots.
    if (best && best.kind !== floor.main) {
      if (cellsOf[floor.main].length > FEW && free().includes(floor.main)) {
        give(floor.main, 'empty');
      }
      const again = guessLegend(grid, legend);
      return { legend: again.legend, rivals: new Map([...rivals, ...again.rivals]), doubt };
    }
  }
  const between = findHouseEdge(grid, floor, free(), legend);
  const doors = realDoors(grid, between, legend);
  for (const kind of free()) {
    if (doors.includes(kind)) give(kind, 'door');
    else if (between.includes(kind) || !floor.isOpen[kind]) give(kind, 'wall');
    else if (hint(kind) === 'ghost' || hint(kind) === 'fruit') give(kind, hint(kind) ?? 'empty');
    else if (values[kind] !== BLANK && isHouse(grid, floor, kind)) give(kind, 'house');
  }
  if (lacks('energizer')) {
    const score = (kind: number): number => energizerScore(grid, floor, kind, legend);
    give(
      maxBy(
        onFloor().filter((kind) => score(kind) > 0),
        score,
      ),
      'energizer',
    );
  }
  const isSingle = (kind: number): boolean => cellsOf[kind].length === 1 && values[kind] !== BLANK;
  if (lacks('player')) {
    const fromUsualStart = (kind: number): number => {
      const [across, down] = grid.placeOf(cellsOf[kind][0]);
      return hint(kind) === 'player'
        ? 0
        : Math.hypot(across - USUAL_START.across, down - USUAL_START.down);
    };
    const start = minBy(onFloor().filter(isSingle), fromUsualStart);
    give(start, 'player');
    if (start !== undefined && hint(start) !== 'player') {
      const isAside = Math.abs(grid.placeOf(cellsOf[start][0])[0] - 0.5) > OFF_CENTRE;
      // A small p stands for "power" as often as for "player".
      if (values[start] === 'p' || (isAside && lacks('energizer'))) {
        rivals.set(values[start], 'energizer');
      }
    }
  }
  const lonePower = onFloor().find((kind) => values[kind] === 'p' && isSingle(kind));
  if (lonePower !== undefined && lacks('energizer') && !grid.isCentral(cellsOf[lonePower][0])) {
    give(lonePower, 'energizer');
    rivals.set('p', 'ghost');
  }
  for (const kind of free()) {
    give(kind, isSingle(kind) && grid.isCentral(cellsOf[kind][0]) ? 'ghost' : 'empty');
  }
  return { legend, rivals, doubt };
}

/** Characters that usually mean food or floor, and lie as those do: they can't be walls. */
function usualFloor(grid: ValueGrid): Legend {
  const { values, cellsOf, width, height } = grid;
  const isFloor = (value: string, kind: number): boolean => {
    const role = usualRole(value);
    if (role !== 'dot' && role !== 'energizer') return false;
    const cells = cellsOf[kind];
    const isBorder = cells.filter((cell) => grid.isOnEdge(cell)).length > width + height;
    const isScattered = cells.filter((cell) => grid.isLone(cell)).length > cells.length / 2;
    const touchesBlank = (cell: number): boolean =>
      grid.around(cell).some((next) => values[grid.kinds[next]] === BLANK);
    return !isBorder && (role === 'dot' || (isScattered && cells.some(touchesBlank)));
  };
  const floor = values.filter(isFloor);
  // Spaces are walls only in a drawing that has little else to make walls of.
  const others = sumBy(
    cellsOf.filter((_, kind) => ![BLANK, ...floor].includes(values[kind])),
    'length',
  );
  const hasWalls = others >= width * height * LEAST_WALLS;
  if (hasWalls && floor.length > 0 && values.includes(BLANK)) floor.push(BLANK);
  return new Map(floor.map((value) => [value, 'empty']));
}

/**
 * Of the kinds that lie between a corridor and the house, those that are its door. The others are
 * its walls: a house has one door, marked as doors usually are or else nearest the middle.
 */
function realDoors(grid: ValueGrid, kinds: readonly number[], legend: Legend): number[] {
  const usual = kinds.filter((kind) => usualRole(grid.values[kind]) === 'door');
  if (usual.length > 0 || [...legend.values()].includes('door')) return usual;
  const offset = (kind: number): number =>
    meanBy(grid.cellsOf[kind], (cell) => Math.abs(grid.placeOf(cell)[0] - 0.5) * grid.width);
  const nearest = Math.min(...kinds.map(offset));
  return kinds.filter((kind) => offset(kind) < nearest + 1);
}

export function nameOf(value: string): string {
  if (value === BLANK) return 'space';
  return /^[\p{L}\p{N}_-]{2,}$|^\d$/u.test(value) ? value : JSON.stringify(value);
}

function floorDoubt(
  grid: ValueGrid,
  { score, rival, floor, main, isOpen }: Floor,
  known: Legend,
): string | undefined {
  if ([...known.values()].includes('wall')) return undefined;
  const held = floor.filter((cell) => grid.kinds[cell] === main).length;
  if (!isOpen.includes(false) || held < grid.cellsOf[main].length * MIN_JOINED) {
    return 'no choice of walls makes it look like a maze';
  }
  const isClose = score - rival < Math.max(FLOOR_TIE.least, grid.kinds.length * FLOOR_TIE.perCell);
  return isClose ? `${nameOf(grid.values[main])} could be floor or wall` : undefined;
}
