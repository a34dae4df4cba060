import type { Game } from '../../engine/game';
import { byId, element } from '../dom';
import { Glider } from '../view/glider';

export interface Tag {
  readonly seat: number;
  readonly text: string;
  /** The viewer's own character stands out from the rest. */
  readonly isOwn?: boolean;
}

/** Labels that ride on the characters, so that each player can tell theirs at a glance. */
export class NameTags {
  private readonly layer = element('div', 'name-tags');
  private tags: { seat: number; glider: Glider }[] = [];

  show(tags: readonly Tag[], game: Game): void {
    this.tags = tags.map(({ seat, text, isOwn }) => {
      const tag = element(
        'div',
        `${lookOf(game, seat)}${isOwn ? ' own' : ''}`,
        element('span', '', text),
      );
      return { seat, glider: new Glider(tag) };
    });
    this.layer.replaceChildren(...this.tags.map(({ glider }) => glider.element));
    byId('popups').before(this.layer);
  }

  remove(): void {
    this.layer.remove();
  }

  draw(game: Game, rate: number, isSmooth: boolean, ease = false): void {
    const now = performance.now();
    for (const { seat, glider } of this.tags) {
      const character = seat === 0 ? game.pacman : game.ghosts[seat - 1];
      const { x, y } = character.point;
      if (isSmooth) glider.follow(character, game.isMoving ? rate : 0, now, ease);
      else glider.element.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
      // On the top rows a label above its character would be cut off.
      glider.element.classList.toggle('below', y < 2);
    }
  }
}

/** The class that gives an element a seat's colour. */
export function lookOf({ ghosts }: Game, seat: number): string {
  return seat === 0 ? 'as-eater' : `as-${ghosts[seat - 1].role.id}`;
}

/** A small picture of a seat's character. */
export function portraitOf(game: Game, seat: number): HTMLElement {
  const art = seat === 0 ? 'as-pacman as-stopped' : `as-ghost ${lookOf(game, seat)}`;
  return element('span', 'portrait', element('span', art));
}
