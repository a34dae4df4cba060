import { maxBy, minBy, range } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK } from '../raw-map';
import { findFloor, type Floor } from './floor';
import { usualRole } from './role-hints';
import { dotScore, energizerScore, findSpacedDots, isDoor, isHouse } from './role-scores';
import type { ValueGrid } from './value-grid';

export interface Guess {
  readonly legend: Map<string, CellRole>;
  /** What the map's shape doesn't settle. */
  readonly doubt?: string;
}

/** Two values that are closer than this in `dotScore` could each be the dots. */
const CLOSE_CALL = 0.35;

/** Gives a role to every value that `known` leaves out, by where its cells lie. */
export function guessLegend(grid: ValueGrid, known: Legend): Guess {
  const { values, cellsOf } = grid;
  const floor = findFloor(grid, known);
  const legend = new Map(known);
  const free = (): number[] => range(values.length).filter((kind) => !legend.has(values[kind]));
  const give = (kind: number | undefined, role: CellRole): void => {
    if (kind !== undefined) legend.set(values[kind], role);
  };
  const lacks = (role: CellRole): boolean => ![...legend.values()].includes(role);
  if (free().length === 0) return { legend };
  if (!floor) {
    for (const kind of free()) give(kind, 'wall');
    return { legend, doubt: 'no value looks like the floor' };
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
    if (next && best.score - next.score < CLOSE_CALL) {
      doubt ??= `either ${nameOf(values[best.kind])} or ${nameOf(values[next.kind])} could be the dots`;
    }
  }
  for (const kind of free()) {
    if (isDoor(grid, floor, kind, legend)) give(kind, 'door');
    else if (!floor.isOpen[kind]) give(kind, 'wall');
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
      return hint(kind) === 'player' ? 0 : Math.hypot(across - 0.5, down - 0.75);
    };
    give(minBy(onFloor().filter(isSingle), fromUsualStart), 'player');
  }
  for (const kind of free()) {
    give(kind, isSingle(kind) && grid.isCentral(cellsOf[kind][0]) ? 'ghost' : 'empty');
  }
  return { legend, doubt };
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
  if (!isOpen.includes(false) || held < grid.cellsOf[main].length * 0.4) {
    return 'no choice of walls makes it look like a maze';
  }
  const isClose = score - rival < Math.max(3, grid.kinds.length * 0.02);
  return isClose ? `${nameOf(grid.values[main])} could be floor or wall` : undefined;
}
