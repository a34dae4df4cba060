import type { Grid } from './grid';
import { type Problem, problem } from './problem';
import { keysOf } from './reach';
import { ALL_LOCKS, LOCKS, type Locks } from './tiles';

/** Finds teleporters without a twin, and gates without a key. */
export function twistErrors(grid: Grid): Problem[] {
  const teleporters = grid
    .cellsBySymbol((tile) => tile.teleports)
    .filter(({ length }) => length !== 2);
  const gates = grid.cellsBySymbol(({ gate }) => gate && keysOf(grid, gate).length === 0);
  return [
    ...teleporters.map((cells) => {
      const digit = grid.symbols[cells[0]];
      const message =
        cells.length === 1
          ? `Teleporter ${digit} has no twin. Add a second ${digit}, or remove this one.`
          : `Teleporter ${digit} is used ${cells.length} times. Keep two, and give each further pair another digit.`;
      return problem('error', 'lone-teleporter', message, grid.pointOf(cells[2] ?? cells[0]));
    }),
    ...gates.map(([cell]) => {
      const letter = grid.symbols[cell];
      const message = `Gate ${letter} has no key. Add a key (${letter.toLowerCase()}), or remove the gate.`;
      return problem('error', 'gate-without-key', message, grid.pointOf(cell));
    }),
  ];
}

/** Makes a function that says what keeps Pacman from a floor cell that is not among `reached`. */
export function explainBlocks(
  grid: Grid,
  start: number,
  reached: ReadonlySet<number>,
): (cell: number) => string {
  const reachWith = (open: Locks): Set<number> =>
    new Set(grid.pathsFor('pacman', open).reachableFrom([start]));
  const pastGates = reachWith(ALL_LOCKS);
  const shut = LOCKS.flatMap((lock) => {
    const [gates = []] = grid.cellsBySymbol((tile) => tile.gate === lock);
    if (!gates.some((gate) => pastGates.has(gate) && !reached.has(gate))) return [];
    const without = reachWith(ALL_LOCKS & ~lock);
    const { name } = grid.tiles[gates[0]];
    return [
      { without, cause: `${name} keeps the player from this dot. ${whyShut(lock, without)}` },
    ];
  });

  function whyShut(lock: Locks, without: ReadonlySet<number>): string {
    const key = keysOf(grid, lock).find((cell) => !reached.has(cell));
    if (key === undefined) return 'The arrows allow no way past all of its keys and then to it.';
    const { x, y } = grid.pointOf(key);
    const place = `The key ${grid.symbols[key]} at row ${y + 1}, column ${x + 1}`;
    if (!pastGates.has(key)) return `${place} can't be reached. Open a way to it.`;
    return `${place} is behind ${without.has(key) ? 'a gate that never opens' : 'its own gate'}. Move the key.`;
  }

  return (cell) => {
    if (!pastGates.has(cell)) {
      return 'No way along the arrows reaches this dot. Turn or remove one.';
    }
    const gate = shut.find(({ without }) => !without.has(cell)) ?? shut.at(0);
    return (
      gate?.cause ??
      'No order of keys, along the arrows, reaches this dot. Move a key, or turn an arrow.'
    );
  };
}
