// When the bot chooses a way, and which press takes Pacman that way.
import type { Game } from '../engine/game';
import { type Direction, opposite } from '../maze/direction';

/** Whether the next tick takes Pacman through a cell's centre. */
export function isAtCentre({ isMoving, pacman }: Game): boolean {
  const { offset, teleported } = pacman.state;
  // To leave a teleporter backward he must first land, so it thinks again just after.
  return isMoving && offset + pacman.speed > 0 && offset <= (teleported ? pacman.speed : 0);
}

/** The cell that the bot is choosing a way out of. */
export function choiceCell({ pacman }: Game): number {
  return pacman.state.offset > 0 ? pacman.state.cell : pacman.nextCentre;
}

/** The press that sends Pacman that way, or null if he is going there anyway or can't turn yet. */
export function pressFor(game: Game, way: Direction | undefined): Direction | null {
  const { cell, offset, facing, wanted } = game.state.pacman;
  const isBack = way === opposite(facing);
  const isTooEarly = isBack && choiceCell(game) !== cell;
  const isTooLate = !isBack && offset > 0;
  return way === undefined || way === (wanted ?? facing) || isTooEarly || isTooLate ? null : way;
}
