import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import { tintGhost } from '../../play/view/ghost-tint';

/** A small picture of a seat's character. Another ghost in the seat gets a new element, without the last one's class. */
export function portraitOf({ ghosts }: Game, seat: number): TemplateResult {
  const tint = (ghost?: Element): void =>
    ghost && tintGhost(ghost as HTMLElement, ghosts[seat - 1].role);
  return seat === PACMAN_SEAT
    ? html`<span class="portrait"><span class="pacman stopped"></span></span>`
    : html`<span class="portrait"
        >${keyed(ghosts[seat - 1].role.id, html`<span class="ghost" ${ref(tint)}></span>`)}</span
      >`;
}
