import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import { byId, element } from '../dom';
import { Glider, translation } from '../view/glider';
import { colorClassOf } from './portraits';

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
        `${colorClassOf(game, seat)}${isOwn ? ' own' : ''}`,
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
      const character = seat === PACMAN_SEAT ? game.pacman : game.ghosts[seat - 1];
      const { point } = character;
      if (isSmooth) glider.follow(character, game.isMoving ? rate : 0, now, ease);
      else glider.element.style.transform = translation(point);
      // On the top rows a label above its character would be cut off.
      glider.element.classList.toggle('below', point.y < 2);
    }
  }
}
