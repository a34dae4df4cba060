import type { Character } from '../../engine/character';
import type { Ghost } from '../../engine/ghost';
import { LEFT, RIGHT } from '../../maze/direction';

const sides = new WeakMap<Character, 'left' | 'right'>();

/**
 * The classes that draw a character. A pack's picture stays upright, so on its way up or down it
 * also gets a class for the side that it faced last.
 */
export function drawnClasses(character: Character | Ghost): string[] {
  const { classes, state, game } = character;
  const isGhost = 'role' in character;
  if (!game.stage.level.art && !(isGhost && character.role.art)) return classes;
  if (state.facing === LEFT || state.facing === RIGHT) {
    sides.set(character, state.facing === LEFT ? 'left' : 'right');
    return classes;
  }
  return [...classes, `${isGhost ? 'looked' : 'faced'}-${sides.get(character) ?? 'right'}`];
}
