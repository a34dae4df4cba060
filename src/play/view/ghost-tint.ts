import { digest } from '../../engine/digest';
import { DRAWN_GHOSTS, type GhostRole } from '../../engine/ghost-roles';
import type { Level } from '../../engine/level';
import { safeColor } from '../art/colors';
import { setVariables } from '../dom';

/** The hues of ghosts whose ids have no art in styles/game/ghosts.css, by their roles' `look`. */
const SPARE_HUES = [140, 295, 15, 190, 95, 268, 212, 162];

/** Whether a ghost's class isn't enough to draw it. Tinting every ghost's cell would cost some 5% more CPU. */
export function needsTint({ id, color, art }: GhostRole, { ghosts }: Level): boolean {
  if (color !== undefined || !DRAWN_GHOSTS.includes(id)) return true;
  return art !== undefined && !!ghosts?.some((one) => typeof one !== 'string' && one.art === art);
}

type Tinted = Pick<GhostRole, 'id' | 'color' | 'index'> & Partial<Pick<GhostRole, 'look' | 'art'>>;

/**
 * Gives an element, and all inside it, a ghost's colour as `--tint`, its crest and its picture's digest.
 * A level's own colour comes first, then the id's, then a spare one.
 */
export function tintGhost(
  element: HTMLElement,
  { id, color, art, index, look = index }: Tinted,
): void {
  const spare = look % SPARE_HUES.length;
  element.classList.add(`ghost-${id}`);
  element.dataset.spare = String(spare);
  if (art) element.dataset.picture = digest(art);
  else delete element.dataset.picture;
  element.toggleAttribute('data-tinted', safeColor(color) !== undefined);
  setVariables(element, { 'spare-hue': SPARE_HUES[spare], 'own-tint': safeColor(color) });
}

/** Undoes `tintGhost`, apart from the class. */
export function clearTint(element: HTMLElement): void {
  for (const name of ['data-spare', 'data-tinted', 'data-picture', 'style']) {
    element.removeAttribute(name);
  }
}
