import { maxBy, minBy, range } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK } from '../sheet';
import { findFloor, type Floor } from './floor';
import { usualRole } from './looks';
import { dotLikeness, energizerLikeness, findSpacedDots, isDoor, isHouse } from './signs';
import type { Tiles } from './tiles';

export interface Guess {
  readonly legend: Map<string, CellRole>;
  /** What the map's shape doesn't settle. */
  readonly doubt?: string;
}

/** Two values that are closer than this in `dotLikeness` could each be the dots. */
const CLOSE_CALL = 0.35;

/** Gives a role to every value that `known` leaves out, by where its cells lie. */
export function guessLegend(tiles: Tiles, known: Legend): Guess {
  const { values, cellsOf } = tiles;
  const floor = findFloor(tiles, known);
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
  const spaced = lacks('dot') ? findSpacedDots(tiles, floor) : undefined;
  if (spaced !== undefined && free().includes(spaced)) {
    return guessLegend(tiles, new Map(known).set(values[spaced], 'dot'));
  }
  const looks = (kind: number): CellRole | undefined => usualRole(values[kind]);
  const onFloor = (): number[] =>
    free().filter((kind) => cellsOf[kind].some((cell) => floor.isFloor[cell]));
  let doubt = floorDoubt(tiles, floor, known);

  if (lacks('dot')) {
    const [best, next] = onFloor()
      .map((kind) => ({ kind, likeness: dotLikeness(tiles, floor, kind) }))
      .sort((a, b) => b.likeness - a.likeness);
    give(best?.kind, 'dot');
    if (next && best.likeness - next.likeness < CLOSE_CALL) {
      doubt ??= `either ${nameOf(values[best.kind])} or ${nameOf(values[next.kind])} could be the dots`;
    }
  }
  for (const kind of free()) {
    if (isDoor(tiles, floor, kind, legend)) give(kind, 'door');
    else if (!floor.isOpen[kind]) give(kind, 'wall');
    else if (looks(kind) === 'ghost' || looks(kind) === 'fruit') give(kind, looks(kind) ?? 'empty');
    else if (values[kind] !== BLANK && isHouse(tiles, floor, kind)) give(kind, 'house');
  }
  if (lacks('energizer')) {
    const likeness = (kind: number): number => energizerLikeness(tiles, floor, kind, legend);
    give(
      maxBy(
        onFloor().filter((kind) => likeness(kind) > 0),
        likeness,
      ),
      'energizer',
    );
  }
  const isSingle = (kind: number): boolean => cellsOf[kind].length === 1 && values[kind] !== BLANK;
  if (lacks('player')) {
    const fromUsualStart = (kind: number): number => {
      const [across, down] = tiles.placeOf(cellsOf[kind][0]);
      return looks(kind) === 'player' ? 0 : Math.hypot(across - 0.5, down - 0.75);
    };
    give(minBy(onFloor().filter(isSingle), fromUsualStart), 'player');
  }
  for (const kind of free()) {
    give(kind, isSingle(kind) && tiles.isCentral(cellsOf[kind][0]) ? 'ghost' : 'empty');
  }
  return { legend, doubt };
}

export function nameOf(value: string): string {
  if (value === BLANK) return 'space';
  return /^[\p{L}\p{N}_-]{2,}$|^\d$/u.test(value) ? value : JSON.stringify(value);
}

function floorDoubt(
  tiles: Tiles,
  { likeness, rival, floor, main, isOpen }: Floor,
  known: Legend,
): string | undefined {
  if ([...known.values()].includes('wall')) return undefined;
  const held = floor.filter((cell) => tiles.kinds[cell] === main).length;
  if (!isOpen.includes(false) || held < tiles.cellsOf[main].length * 0.4) {
    return 'no choice of walls makes it look like a maze';
  }
  const isClose = likeness - rival < Math.max(3, tiles.kinds.length * 0.02);
  return isClose ? `${nameOf(tiles.values[main])} could be floor or wall` : undefined;
}
