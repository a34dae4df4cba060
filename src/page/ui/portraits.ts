import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { PACMAN_SEAT } from '../../engine/events';
import type { Game } from '../../engine/game';
import { tintGhost } from '../../play/view/ghost-tint';

/** A small picture of a seat's character. */
export function portraitOf({ ghosts }: Game, seat: number): TemplateResult {
  const tint = (ghost?: Element): void =>
    ghost && tintGhost(ghost as HTMLElement, ghosts[seat - 1].role);
  return seat === PACMAN_SEAT
    ? html`<span class="portrait"><span class="pacman stopped"></span></span>`
    : html`<span class="portrait"><span class="ghost" ${ref(tint)}></span></span>`;
}
