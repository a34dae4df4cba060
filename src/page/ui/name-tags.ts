import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Stage } from '../../engine/stage';
import { element } from '../../play/dom';
import type { DrawOptions, Layer } from '../../play/view/game-view';
import { tintGhost } from '../../play/view/ghost-tint';
import { Glider, translation } from '../../play/view/glider';

export interface Tag {
  readonly seat: number;
  readonly text: string;
  /** The viewer's own character stands out from the rest. */
  readonly isOwn?: boolean;
}

/** Labels that ride on the characters, so that each player can tell theirs at a glance. */
export class NameTags implements Layer {
  readonly element = element('div', 'name-tags');
  private wanted: readonly Tag[] = [];
  private tags: { seat: number; glider: Glider }[] = [];
  private stage: Stage | null = null;

  /** Each level of a pack has its own ghosts, so a seat may have none for a while. */
  show(tags: readonly Tag[], { stage }: Game): void {
    this.wanted = tags;
    this.stage = stage;
    const seated = tags.filter(({ seat }) => seat <= stage.ghosts.length);
    this.tags = seated.map(({ seat, text, isOwn }) => {
      const tag = element('div', isOwn ? 'own' : '', element('span', '', text));
      if (seat !== PACMAN_SEAT) tintGhost(tag, stage.ghosts[seat - 1]);
      return { seat, glider: new Glider(tag) };
    });
    this.element.replaceChildren(...this.tags.map(({ glider }) => glider.element));
  }

  draw(game: Game, { rate, predicted }: DrawOptions, isSmooth: boolean): void {
    if (game.stage !== this.stage) this.show(this.wanted, game);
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
