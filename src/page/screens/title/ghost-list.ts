import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { upperFirst } from 'lodash-es';
import type { GhostRole } from '../../../engine/ghost-roles';
import { PERSONALITIES } from '../../../engine/personalities';
import { tintGhost } from '../../../play/view/ghost-tint';

/** More than this many are a crowd, which has room only for names. See styles/page/ghost-crowd.css. */
const MOST_CARDS = 5;

/** A crowd may scroll, so it takes the focus, which lets the keyboard scroll it. */
export function ghostList(ghosts: readonly GhostRole[]): TemplateResult {
  const isCrowd = ghosts.length > MOST_CARDS;
  return html`
    <ul
      id="ghost-list"
      aria-label="The ghosts"
      class=${isCrowd ? 'crowd' : nothing}
      tabindex=${isCrowd ? 0 : nothing}
      data-count=${ghosts.length}
      ?hidden=${ghosts.length === 0}
    >
      ${ghosts.map((role, index) => keyed(role.id, ghostCard(role, index < ghosts.length / 2)))}
    </ul>
  `;
}

/** The ghosts in the row look toward its middle. */
function ghostCard(role: GhostRole, isOnTheLeft: boolean): TemplateResult {
  const { summary } = PERSONALITIES[role.personality];
  const name = role.name?.trim() || upperFirst(role.personality);
  return html`
    <li title="${name}: ${summary}" ${ref((card) => card && tintGhost(card as HTMLElement, role))}>
      <div class="ghost looks-${isOnTheLeft ? 'right' : 'left'}"></div>
      <b>${name}</b>
      <span>${summary}</span>
    </li>
  `;
}
