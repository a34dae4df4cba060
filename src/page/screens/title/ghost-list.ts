import type { GhostRole } from '../../../engine/ghost-roles';
import { PERSONALITIES } from '../../../engine/personalities';
import { element, fill } from '../../../play/dom';
import { tintGhost } from '../../../play/view/ghost-tint';

/** More than this many are a crowd, in which there is room only for names. See styles/page/ghost-crowd.css. */
export const MOST_CARDS = 5;

export function drawGhostList(list: HTMLElement, ghosts: readonly GhostRole[]): void {
  const isCrowd = ghosts.length > MOST_CARDS;
  list.hidden = ghosts.length === 0;
  list.dataset.count = String(ghosts.length);
  list.classList.toggle('crowd', isCrowd);
  // A crowd may scroll, and the keyboard has to be able to scroll it.
  if (isCrowd) list.tabIndex = 0;
  else list.removeAttribute('tabindex');
  fill(list, ghosts.map(ghostCard));
}

/** The ghosts in the row look toward its middle. */
function ghostCard(role: GhostRole, index: number, row: readonly GhostRole[]): HTMLElement {
  const { summary } = PERSONALITIES[role.personality];
  const name = role.name?.trim() || role.personality[0].toUpperCase() + role.personality.slice(1);
  const picture = element('div', `ghost looks-${index < row.length / 2 ? 'right' : 'left'}`);
  const card = element('li', '', picture, element('b', '', name), element('span', '', summary));
  card.title = `${name}: ${summary}`;
  tintGhost(card, role);
  return card;
}
