import fc from 'fast-check';
import { chunk } from 'lodash-es';
import { PACMAN_SEAT, type Input } from '../../engine/events';
import { EATEN_BEHAVIOURS } from '../../engine/eaten-ghosts';
import type { Level } from '../../engine/level';
import { PERSONALITIES } from '../../engine/personalities';
import { QUIRKS } from '../../rules/mechanics/table';
import { MAX_SEED } from '../../engine/random';
import type { Behaviours, RuleSet } from '../../engine/rule-set';
import { type Setup, repeated } from '../../engine/setup';
import { STEERING } from '../../engine/steering';
import { DIRECTIONS } from '../../maze/direction';
import { readMap } from '../../maze/read-map';

/** What cells are drawn from: open rooms, corridors with dead ends, many doors, and few dots. */
const MIXES = ['......o =#', '.....oo =#####', '.....oo  =####---', '.           ######'];

/** Any rectangle of our symbols from 3 × 3 up, walled or not. It may well have errors. */
export const anyMap: fc.Arbitrary<string[]> = fc
  .record({
    width: fc.integer({ min: 3, max: 12 }),
    height: fc.integer({ min: 3, max: 10 }),
    mix: fc.constantFrom(...MIXES),
    walled: fc.boolean(),
    marks: fc.subarray([...'GGGFP']),
  })
  .chain(({ width, height, mix, walled, marks }) => {
    const size = width * height;
    const cells = fc.array(fc.constantFrom(...mix), { minLength: size, maxLength: size });
    const places = fc.tuple(...marks.map(() => fc.nat(size - 1)));
    return fc.tuple(cells, places).map(([symbols, marked]) => {
      const all = symbols.map((symbol, cell) => marks[marked.indexOf(cell)] ?? symbol).join('');
      const rows = Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
      const wall = '#'.repeat(width + 2);
      return walled ? [wall, ...rows.map((row) => `#${row}#`), wall] : rows;
    });
  });

function withoutUnreachableDots(map: string[]): string[] {
  const cells = map.map((row) => [...row]);
  for (const { code, row, column } of readMap(map).problems) {
    if (code === 'unreachable-dot') cells[row! - 1][column! - 1] = ' ';
  }
  return cells.map((row) => row.join(''));
}

export const playableMap: fc.Arbitrary<string[]> = anyMap
  .map(withoutUnreachableDots)
  .filter((map) => readMap(map).maze !== null);

/** A playable level with the rule set's ghosts, or some of them at speeds of their own. */
function anyLevel(rules: RuleSet): fc.Arbitrary<Level> {
  const ghost = fc.record({
    id: fc.constantFrom(...rules.ghosts.map(({ id }) => id)),
    speed: fc.constantFrom(0.2, 0.5, 0.93, 1, 1.5, 3, 10),
  });
  const ghosts = fc.array(ghost, { minLength: 1, maxLength: 5 });
  return fc.record({ map: playableMap, ghosts }, { requiredKeys: ['map'] });
}

const namesIn = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

const anyBehaviours: fc.Arbitrary<Behaviours> = fc.record({
  hunting: fc.constantFrom(...namesIn(STEERING)),
  frightened: fc.constantFrom(...namesIn(STEERING)),
  eaten: fc.constantFrom(...namesIn(EATEN_BEHAVIOURS)),
  atWall: fc.constantFrom('stop', 'turn'),
  quirks: fc.subarray(namesIn(QUIRKS)),
});

/** A playable level that picks its own behaviours, personalities and no-up cells. */
export function anyMixedLevel(rules: RuleSet): fc.Arbitrary<Level> {
  const personality = fc.constantFrom(...namesIn(PERSONALITIES));
  const personalities = fc.array(personality, { minLength: 5, maxLength: 5 });
  const noUp = fc.array(fc.record({ x: fc.nat(8), y: fc.nat(8) }));
  return fc
    .tuple(anyLevel(rules), anyBehaviours, personalities, noUp)
    .map(([{ map, ghosts = rules.ghosts }, behaviours, picked, noUp]) => ({
      map,
      behaviours,
      noUp,
      ghosts: ghosts.map((ghost, index) => ({ ...ghost, personality: picked[index] })),
    }));
}

export function anySetup(rules: RuleSet, level = anyLevel(rules)): fc.Arbitrary<Setup> {
  return fc.record({
    rules: fc.constant(rules),
    pack: level.map(repeated),
    startLevel: fc.integer({ min: 1, max: rules.lastLevel ?? 21 }),
    seed: fc.nat(MAX_SEED),
  });
}

/** Pacman's presses: one list for each of so many ticks, most of them empty. */
export function anyKeys(ticks: number): fc.Arbitrary<Input[][]> {
  const press = fc.tuple(fc.nat(ticks - 1), fc.constantFrom(...DIRECTIONS));
  const count = Math.ceil(ticks / 10);
  return fc.array(fc.noBias(press), { minLength: count, maxLength: count }).map((presses) => {
    const keys = Array.from({ length: ticks }, (): Input[] => []);
    for (const [tick, direction] of presses) keys[tick].push({ seat: PACMAN_SEAT, direction });
    return keys;
  });
}

/** Pacman's presses, and presses and hand-backs for the first three ghosts' seats. */
export function anyKeysForAllSeats(ticks: number): fc.Arbitrary<Input[][]> {
  const press = fc.tuple(
    fc.nat(ticks - 1),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(...DIRECTIONS, null),
  );
  const presses = fc.array(fc.noBias(press), { minLength: 20, maxLength: 20 });
  return fc.tuple(anyKeys(ticks), presses).map(([pacmanKeys, presses]) => {
    const keys = [...pacmanKeys];
    for (const [tick, seat, direction] of presses) {
      keys[tick] = [...keys[tick], { seat, direction }];
    }
    return keys;
  });
}

/** Each is put on random cells as a whole, so that teleporters have twins and gates have keys. */
const TWIST_SETS = ['11', '22', '33', 'aA', 'bBB', 'ccC', '~~~', '<', '>', '^', 'v', '>>', 'v^'];

/** A playable map with teleporters, arrows, keys, gates and mud anywhere, walls and house included. */
export const twistyMap: fc.Arbitrary<string[]> = fc
  .tuple(
    anyMap,
    fc.subarray(TWIST_SETS, { minLength: 1 }),
    fc.array(fc.noBias(fc.nat()), { minLength: 26, maxLength: 26 }),
  )
  .map(([map, sets, places]) => {
    const cells = [...map.join('')];
    const free = [...cells.keys()].filter((cell) => /[. -]/.test(cells[cell]));
    for (const set of sets) {
      if (free.length <= set.length * 3) continue;
      for (const symbol of set) {
        cells[free.splice(places[free.length % 26] % free.length, 1)[0]] = symbol;
      }
    }
    return withoutUnreachableDots(chunk(cells, map[0].length).map((row) => row.join('')));
  })
  .filter((map) => readMap(map).maze !== null);
