import { html, type TemplateResult } from 'lit-html';
import { levelsOf } from '../../../engine/inherit';
import type { Pack } from '../../../engine/pack';
import { showPicture } from '../../../play/art/show';
import { whenChanged } from '../fields';
import { stillPicture } from '../map/still-picture';
import { STARTER_GAMES } from './starter-games';

/** The starter games, each with a picture of its first maze. */
export function starterCards(open: (pack: Pack) => void): TemplateResult {
  const cards = STARTER_GAMES.map(
    ({ pack, summary }) =>
      html`<button @click=${() => open(pack)}>
        ${stillPicture(levelsOf(pack)[0], 10)} <b>${pack.title}</b>
        <span class="hint">${summary}</span>
      </button>`,
  );
  return html`<div id="starter-games">${cards}</div>`;
}

/** Offers the starter games to a first-time visitor, beside a maze that can be drawn on at once. */
export function welcome(open: (pack: Pack) => void, close: () => void): TemplateResult {
  const cards = STARTER_GAMES.map(({ pack, summary }) => {
    const hero = whenChanged([], (icon: HTMLElement) => {
      showPicture(icon, pack.art?.pacman, pack.palette);
      icon.style.backgroundColor = pack.colors?.background ?? '';
    });
    return html`<button @click=${() => open(pack)}>
      <i class="hero" ${hero}></i> <b>${pack.title}</b> <span class="hint">${summary}</span>
    </button>`;
  });
  return html`<section id="welcome" aria-labelledby="welcome-heading">
    <h2 id="welcome-heading">Draw on this maze, or remix a game</h2>
    <div id="welcome-games">${cards}</div>
    <button id="close-welcome" aria-label="Hide these games" @click=${close}>✕</button>
  </section>`;
}
