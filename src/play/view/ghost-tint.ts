import { DRAWN_GHOSTS, type GhostRole } from '../../engine/ghost-roles';
import { setVariables } from '../dom';

/** The hues of ghosts whose ids have no art in styles/game/ghosts.css, by their roles' `look`. */
const SPARE_HUES = [140, 295, 15, 190, 95, 268, 212, 162];

/** Whether a ghost's class isn't enough to colour it. Tinting every ghost's cell would cost some 5% more CPU. */
export function needsTint({ id, color }: GhostRole): boolean {
  return color !== undefined || !DRAWN_GHOSTS.includes(id);
}

/**
 * Gives an element, and all inside it, a ghost's colour as `--tint`, and its crest.
 * A level's own colour comes first, then the id's, then a spare one.
 */
export function tintGhost(
  element: HTMLElement,
  { id, color, index, look = index }: Pick<GhostRole, 'id' | 'color' | 'index'> & { look?: number },
): void {
  const spare = look % SPARE_HUES.length;
  element.classList.add(`ghost-${id}`);
  element.dataset.spare = String(spare);
  element.toggleAttribute('data-tinted', color !== undefined);
  setVariables(element, { 'spare-hue': SPARE_HUES[spare], 'own-tint': color });
}

/** Undoes `tintGhost`, apart from the class. */
export function clearTint(element: HTMLElement): void {
  for (const name of ['data-spare', 'data-tinted', 'style']) element.removeAttribute(name);
}
