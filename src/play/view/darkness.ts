// A level's `light`. styles/game/darkness.css draws it, and signs.ts keeps it on Pacman.
import type { Character } from '../../engine/character';
import type { Game } from '../../engine/game';
import { CELL } from '../../engine/units';
import { moved, type Point, squaredDistance } from '../../maze/point';

/** How many cells round Pacman show, if the maze is dark. Darkness would blind players who steer ghosts. */
export function lightOf({ rules, stage }: Game): number | undefined {
  return rules.playersSteerGhosts ? undefined : stage.level.light;
}

/** Whether a ghost, or a rival from another game, is beyond a game's light. */
export function isUnlit(character: Character, game = character.game): boolean {
  const light = lightOf(game);
  if (light === undefined) return false;
  return squaredDistance(placeOf(character), placeOf(game.pacman)) > (light + 0.5) ** 2;
}

function placeOf({ point, state }: Character): Point {
  return moved(point, state.facing, state.offset / CELL);
}
