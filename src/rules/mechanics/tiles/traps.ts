import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { bite } from '../../../engine/meetings';
import { hasBody } from '../../../engine/state';
import { toTicks } from '../../../engine/units';
import { isDeadlyTo } from '../../../maze/own-tiles';
import type { Tile } from '../../../maze/tiles';
import { anyTile } from '../needs';

declare module '../../../engine/state' {
  interface CharacterNotes {
    /** The ticks that Pacman has played in this life. Traps pulse in time with them. */
    lifeTicks?: number;
  }
}

/** A trap warns for this long before it turns on, or for half of its time off if that is less. */
const WARNING_TICKS = toTicks(0.8);

/** A `deadly` tile costs Pacman a life, or bites a ghost. With a `pulse`, it does so only while it is on. */
export const traps: Mechanic = {
  isNeeded: anyTile(({ deadly }) => deadly),

  onTick(game) {
    const { notes } = game.state.pacman;
    const { maze } = game.stage;
    notes.lifeTicks = (notes.lifeTicks ?? 0) + 1;
    for (const tile of maze.usedTiles) {
      if (ticksUntilOn(game, tile, -1) !== 1) continue;
      game.emit({ type: 'traps-fired', cell: maze.cellsWith(tile.symbol)[0] });
    }
  },
  afterGhostsMove(game) {
    for (const ghost of game.ghosts) {
      if (hasBody(ghost.state) && kills(game, 'ghosts', ghost.state.cell)) bite(ghost, 'trap');
    }
  },
  costsLife(game) {
    const { cell } = game.state.pacman;
    return kills(game, 'pacman', cell) ? { type: 'trapped', cell } : undefined;
  },

  marks: (game) =>
    game.stage.maze.usedTiles
      .filter(({ own }) => own?.deadly)
      .map((tile) => ({
        cells: game.stage.maze.cellsWith(tile.symbol),
        className: lookOf(game, tile),
      })),
};

/** Whether a cell is deadly to that side, just now or so many ticks from now. */
export function kills(
  game: Game,
  side: 'pacman' | 'ghosts',
  cell: number,
  ticksAhead = 0,
): boolean {
  const tile = game.stage.maze.tiles[cell];
  return isDeadlyTo(side, tile) && ticksUntilOn(game, tile, ticksAhead) === 0;
}

/**
 * The spell for which a trap with this pulse is off, at so many ticks from now or else next.
 * It is off from the tick `from`, and on again at the tick `until`. Both count from now.
 */
export function offSpell(
  { state }: Game,
  pulse: readonly [on: number, off: number],
  ticksAhead: number,
): { from: number; until: number } {
  const [on, off] = [toTicks(pulse[0]), toTicks(pulse[1])];
  const now = (state.pacman.notes.lifeTicks ?? 0) - 1;
  const from = Math.floor((now + ticksAhead + on) / (on + off)) * (on + off) - now;
  return { from, until: from + off };
}

/** This is 0 while a trap is on, and one without a pulse is always on. Each life begins with the time off. */
function ticksUntilOn({ state }: Game, { own }: Tile, ticksAhead = 0): number {
  if (!own?.pulse) return 0;
  const [on, off] = [toTicks(own.pulse[0]), toTicks(own.pulse[1])];
  const tick = (state.pacman.notes.lifeTicks ?? 0) - 1 + ticksAhead;
  return Math.max(0, off - (tick % (on + off)));
}

function lookOf(game: Game, tile: Tile): string {
  const wait = ticksUntilOn(game, tile);
  if (wait === 0) return 'trap-on';
  const off = toTicks(tile.own?.pulse?.[1] ?? 0);
  return wait <= Math.min(WARNING_TICKS, off / 2) ? 'trap-warning' : 'trap-off';
}
