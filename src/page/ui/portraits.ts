import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import { element } from '../../play/dom';
import { tintGhost } from '../../play/view/ghost-tint';

/** A small picture of a seat's character. */
export function portraitOf({ ghosts }: Game, seat: number): HTMLElement {
  const picture = element('span', seat === PACMAN_SEAT ? 'pacman stopped' : 'ghost');
  if (seat !== PACMAN_SEAT) tintGhost(picture, ghosts[seat - 1].role);
  return element('span', 'portrait', picture);
}
