import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import { element } from '../dom';

/** The class that gives an element a seat's colour. */
export function colorClassOf({ ghosts }: Game, seat: number): string {
  return seat === PACMAN_SEAT ? 'as-eater' : `as-${ghosts[seat - 1].role.id}`;
}

/** A small picture of a seat's character. */
export function portraitOf(game: Game, seat: number): HTMLElement {
  const art =
    seat === PACMAN_SEAT ? 'as-pacman as-stopped' : `as-ghost ${colorClassOf(game, seat)}`;
  return element('span', 'portrait', element('span', art));
}
