import { DOT, ENERGIZER, type Tile, tileOf } from '../maze/tiles';
import { hasCell, removeCell } from './cell-set';
import type { Game } from './game';
import { hasBody } from './state';

/** The length of half a flash. It keeps the ghosts under three flashes a second. */
const FLASH_TICKS = 14;

/** The dot, energizer or pickup that lies on a cell, as its row of the tile table. */
export function itemAt({ state, stage }: Game, cell: number): Tile | undefined {
  if (!hasCell(state.uneaten, cell)) return undefined;
  const tile = stage.maze.tiles[cell];
  const isEnergizer = hasCell(state.energizers, cell);
  if (tile.pickup || tile.edible === (isEnergizer ? 'energizer' : 'dot')) return tile;
  // A mechanic has laid this one, on a cell whose own tile is something else.
  return tileOf(isEnergizer ? ENERGIZER : DOT);
}

/** Whether a cell holds a dot or an energizer, and which. */
export function edibleAt(game: Game, cell: number): Tile['edible'] {
  return itemAt(game, cell)?.edible;
}

/** Pacman takes whatever lies on his cell. What a pickup does is up to a mechanic. */
export function takeItem(game: Game): void {
  const { cell } = game.state.pacman;
  const item = itemAt(game, cell);
  if (!item) return;
  removeCell(game.state.uneaten, cell);
  if (item.edible) eat(game, item.edible, cell);
  game.stage.hooks.onTake?.(game, item);
}

function eat(game: Game, type: 'dot' | 'energizer', cell: number): void {
  const points = game.worthOf(type, game.rules.points[type]);
  game.state.remaining--;
  game.emit({ type, cell, points });
  game.award(points);
  if (type === 'energizer') frighten(game, game.stage.energizerTicks);
}

/** Frightens every ghost that isn't eaten, for that long. A longer fright that is running isn't cut short. */
export function frighten({ state, rules }: Game, ticks: number): void {
  if (ticks === 0) return;
  const chainGoesOn = rules.keepsChain && state.energizerTicks > 0;
  if (!chainGoesOn) state.ghostsEaten = 0;
  state.energizerTicks = Math.max(state.energizerTicks, ticks);
  for (const ghost of state.ghosts) ghost.frightened = hasBody(ghost);
}

/** Counts down the fright, and ends it. */
export function runEnergizer({ state }: Game): void {
  if (state.energizerTicks === 0 || --state.energizerTicks > 0) return;
  for (const ghost of state.ghosts) ghost.frightened = false;
}

/** Whether the fright is about to end. */
export function isRecovering({ state, stage }: Game): boolean {
  return state.energizerTicks <= stage.flashTicks;
}

/** Whether frightened ghosts are at the pale half of a warning flash. */
export function isFlashing(game: Game): boolean {
  return isRecovering(game) && Math.ceil(game.state.energizerTicks / FLASH_TICKS) % 2 === 1;
}
