import { PACMAN_SEAT } from '../engine/events';
import type { Game } from '../engine/game';
import { element } from '../play/dom';

/** The class that gives an element a ghost's colour. Pacman's colour needs none. */
export function colorClassOf({ ghosts }: Game, seat: number): string {
  return seat === PACMAN_SEAT ? '' : `ghost-${ghosts[seat - 1].role.id}`;
}

/** A small picture of a seat's character. */
export function portraitOf(game: Game, seat: number): HTMLElement {
  const classes = seat === PACMAN_SEAT ? 'pacman stopped' : `ghost ${colorClassOf(game, seat)}`;
  return element('span', 'portrait', element('span', classes));
}
