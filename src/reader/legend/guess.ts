import { maxBy, meanBy, minBy, range } from 'lodash-es';
import type { CellRole, Legend } from '../roles';
import { BLANK } from '../sheet';
import { findFloor, type Floor } from './floor';
import { usualRole } from './looks';
import { survey } from './survey';
import type { Tiles } from './tiles';

export interface Guess {
  readonly legend: Map<string, CellRole>;
  /** What the map's shape doesn't settle. */
  readonly doubt?: string;
}

const MAX_DOOR_CELLS = 4;
const MIN_HOUSE_CELLS = 3;
/** Two values that are closer than this in `dotLikeness` could each be the dots. */
const CLOSE_CALL = 0.25;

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

/** Dots are common, and keep to the corridors. Empty floor also fills the house, tunnels and pockets. */
function dotLikeness(tiles: Tiles, { isFloor, isRoomy, floor }: Floor, kind: number): number {
  const cells = tiles.cellsOf[kind];
  const reached = cells.filter((cell) => isFloor[cell]);
  const cutOff = 1 - reached.length / cells.length;
  const hasTunnels = floor.filter((cell) => tiles.isOnEdge(cell)).length < tiles.width;
  const isInTunnel = hasTunnels && reached.some((cell) => tiles.isOnEdge(cell));
  const value = tiles.values[kind];
  const looks = { dot: 2.5, empty: -2.5 }[usualRole(value) as string] ?? 0;
  return (
    Math.log(reached.length) +
    looks -
    (looks <= 0 && reached.length <= Math.min(8, floor.length / 8) ? 5 : 0) -
    (cutOff > 0 ? 0.6 + 3 * cutOff : 0) -
    (isInTunnel ? 0.8 : 0) -
    1.5 * meanBy(reached, (cell) => isRoomy[cell]) -
    meanBy(reached, (cell) => Number(tiles.isCentral(cell))) -
    (value === '0' || value === '_' ? 0.3 : 0)
  );
}

/** Energizers are a few lone cells, spread among the dots. Above 0 is likely enough. */
function energizerLikeness(
  tiles: Tiles,
  { isFloor, floor }: Floor,
  kind: number,
  legend: Legend,
): number {
  const cells = tiles.cellsOf[kind];
  if (tiles.values[kind] === BLANK || cells.length > Math.max(8, floor.length / 12)) return 0;
  const looksRight = usualRole(tiles.values[kind]) === 'energizer';
  if (cells.length < (looksRight ? 1 : 2) || cells.some((cell) => !isFloor[cell])) return 0;
  const share = (test: (cell: number) => boolean): number =>
    meanBy(cells, (cell) => Number(test(cell)));
  const isDot = (cell: number): boolean => legend.get(tiles.values[tiles.kinds[cell]]) === 'dot';
  const isMouth = (cell: number): boolean =>
    tiles.isOnEdge(cell) && tiles.around(cell).some((next) => tiles.kinds[next] === kind);
  const outer = share(
    (cell) => !tiles.isCentral(cell) && Math.abs(tiles.placeOf(cell)[0] - 0.5) > 0.1,
  );
  return (
    (looksRight ? 1.5 : 0) +
    2 * outer +
    0.5 * share((cell) => tiles.around(cell).some(isDot)) +
    (cells.length === 4 ? 0.4 : 0) -
    3 * share((cell) => tiles.around(cell).some((next) => tiles.kinds[next] === kind)) -
    3 * share(isMouth) -
    3 *
      share((cell) =>
        tiles
          .around(cell)
          .some((next) => tiles.cellsOf[tiles.kinds[next]].length === 1 && tiles.isCentral(next)),
      ) -
    1.3
  );
}

function closed(tiles: Tiles, { isOpen, main }: Floor, kind: number): ReturnType<typeof survey> {
  return survey(
    tiles,
    isOpen.map((open, other) => open && other !== kind),
    main,
  );
}

/** A door has the floor on one side and, on the other, open cells that are cut off without it. */
function isDoor(tiles: Tiles, floor: Floor, kind: number, legend: Legend): boolean {
  const cells = tiles.cellsOf[kind];
  const looks = usualRole(tiles.values[kind]);
  if (cells.length > MAX_DOOR_CELLS || kind === floor.main || (looks && looks !== 'door'))
    return false;
  const { isFloor, floor: left } = closed(tiles, floor, kind);
  if (left.length < floor.floor.length * 0.75) return false;
  const isBehind = (cell: number): boolean => {
    if (isFloor[cell] || !floor.isOpen[tiles.kinds[cell]] || tiles.kinds[cell] === kind)
      return false;
    // Dots behind it are more likely a dead end than a house, unless they fill a room.
    const isDot = legend.get(tiles.values[tiles.kinds[cell]]) === 'dot';
    return looks === 'door' || !isDot || floor.isRoomy[cell] === 1;
  };
  return cells.every((cell) => {
    const sides = tiles.around(cell);
    const isBetween = sides.some((side, way) => isFloor[side] && isBehind(sides[way ^ 2]));
    return isBetween && (looks === 'door' || tiles.isCentral(cell));
  });
}

/** A house is a block near the middle that the corridors can do without. */
function isHouse(tiles: Tiles, floor: Floor, kind: number): boolean {
  const cells = tiles.cellsOf[kind];
  if (cells.length < MIN_HOUSE_CELLS || kind === floor.main) return false;
  const isInBlock = (cell: number): boolean =>
    tiles.isCentral(cell) && tiles.around(cell).some((next) => tiles.kinds[next] === kind);
  if (!cells.every(isInBlock)) return false;
  const without = closed(tiles, floor, kind);
  const isCutOff = (cell: number): boolean => floor.isFloor[cell] > without.isFloor[cell];
  return without.deadEnds <= floor.deadEnds && !tiles.cellsOf[floor.main].some(isCutOff);
}
