import { hasEffect } from '../../engine/effects';
import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import type { Ghost } from '../../engine/ghost';
import type { Stage } from '../../engine/stage';
import { hasBody } from '../../engine/state';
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
  private tags: { seat: number; glider: Glider; label: HTMLElement }[] = [];
  private stage: Stage | null = null;

  /** Each level of a pack has its own ghosts, so a seat may have none for a while. */
  show(tags: readonly Tag[], { stage }: Game): void {
    this.wanted = tags;
    this.stage = stage;
    const seated = tags.filter(({ seat }) => seat <= stage.ghosts.length);
    this.tags = seated.map(({ seat, text, isOwn }) => {
      const label = element('span', '', text);
      const tag = element('div', isOwn ? 'own' : '', label);
      if (seat !== PACMAN_SEAT) tintGhost(tag, stage.ghosts[seat - 1]);
      return { seat, glider: new Glider(tag), label };
    });
    this.element.replaceChildren(...this.tags.map(({ glider }) => glider.element));
  }

  draw(game: Game, { rate, predicted }: DrawOptions, isSmooth: boolean): void {
    if (game.stage !== this.stage) this.show(this.wanted, game);
    const now = performance.now();
    for (const { seat, glider, label } of this.tags) {
      const character = seat === PACMAN_SEAT ? game.pacman : game.ghosts[seat - 1];
      const { point } = character;
      if (isSmooth) glider.follow(character, game.isMoving ? rate : 0, now, predicted);
      else glider.element.style.transform = translation(point);
      const halted = seat === PACMAN_SEAT ? '' : whyHalted(game.ghosts[seat - 1]);
      // On the top rows a label above its character would be cut off.
      glider.element.classList.toggle('below', point.y < (halted ? 3 : 2));
      if (halted !== (label.dataset.halted ?? '')) label.dataset.halted = halted;
    }
  }
}

/** Why a ghost won't obey its player just now, or ''. */
function whyHalted({ state, game }: Ghost): string {
  if (state.status === 'asleep') return 'asleep';
  if (state.status === 'gone') return 'out';
  return hasEffect(game, 'freeze') && hasBody(state) ? 'frozen' : '';
}
