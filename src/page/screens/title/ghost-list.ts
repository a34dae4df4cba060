import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import { compact, upperFirst } from 'lodash-es';
import type { GhostRole } from '../../../engine/ghost-roles';
import { givenName } from '../../../engine/names';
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
  const [habit, ...traits] = waysOf(role);
  const name = givenName(role) ?? upperFirst(role.personality);
  return html`
    <li
      title="${name}: ${[habit, ...traits].join('. ')}"
      ${ref((card) => card && tintGhost(card as HTMLElement, role))}
    >
      <div class="ghost looks-${isOnTheLeft ? 'right' : 'left'}"></div>
      <b>${name}</b>
      <span>${habit}</span>
      ${traits.map((trait) => html`<span class="trait">${trait}</span>`)}
    </li>
  `;
}

/** A ghost's personality, and then whether it is a sleeper, a guard or a boss. */
function waysOf({ personality, asleep, sight, bites = 1 }: GhostRole): string[] {
  return compact([
    PERSONALITIES[personality].summary,
    asleep && 'Starts asleep',
    sight && 'Chases on sight',
    bites > 1 && `Takes ${bites} bites`,
  ]);
}
