import { PACMAN_SEAT } from '../engine/events';
import type { Game } from '../engine/game';
import { element } from '../play/dom';
import type { DrawOptions, Layer } from '../play/view/game-view';
import { Glider, translation } from '../play/view/glider';
import { colorClassOf } from './portraits';

export interface Tag {
  readonly seat: number;
  readonly text: string;
  /** The viewer's own character stands out from the rest. */
  readonly isOwn?: boolean;
}

/** Labels that ride on the characters, so that each player can tell theirs at a glance. */
export class NameTags implements Layer {
  readonly element = element('div', 'name-tags');
  private tags: { seat: number; glider: Glider }[] = [];

  show(tags: readonly Tag[], game: Game): void {
    this.tags = tags.map(({ seat, text, isOwn = false }) => {
      const tag = element('div', colorClassOf(game, seat), element('span', '', text));
      tag.classList.toggle('own', isOwn);
      return { seat, glider: new Glider(tag) };
    });
    this.element.replaceChildren(...this.tags.map(({ glider }) => glider.element));
  }

  draw(game: Game, { rate, predicted }: DrawOptions, isSmooth: boolean): void {
    const now = performance.now();
    for (const { seat, glider } of this.tags) {
      const character = seat === PACMAN_SEAT ? game.pacman : game.ghosts[seat - 1];
      const { point } = character;
      if (isSmooth) glider.follow(character, game.isMoving ? rate : 0, now, predicted);
      else glider.element.style.transform = translation(point);
      // On the top rows a label above its character would be cut off.
      glider.element.classList.toggle('below', point.y < 2);
    }
  }
}
