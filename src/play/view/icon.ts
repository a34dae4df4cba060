import { framesOf, type Picture, type PixelColors } from '../../maze/picture';
import { showPicture } from '../art/show';
import { build } from '../dom';

/** A small, still copy of a pack's picture for the score line, as a list that is empty if there is none. */
export function iconOf(picture: Picture | undefined, palette?: PixelColors): HTMLElement[] {
  if (!picture) return [];
  const icon = build('i', { class: 'own-icon', 'aria-hidden': 'true' });
  showPicture(icon, framesOf(picture)[0], palette);
  return [icon];
}
