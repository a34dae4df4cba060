import type { GhostRole } from '../../engine/cast';
import { PERSONALITIES } from '../../engine/personalities';
import { byId, element } from '../dom';

const MOST_INTRODUCED = 4;

/** Introduces the ghosts on the title screen. */
export function introduceGhosts(ghosts: readonly GhostRole[]): void {
  const cards = ghosts
    .slice(0, MOST_INTRODUCED)
    .map(({ id, personality }, index) =>
      element(
        'li',
        `as-${id}`,
        element('div', `as-ghost as-looks-${index < ghosts.length / 2 ? 'right' : 'left'}`),
        element('b', '', personality),
        PERSONALITIES[personality].summary,
      ),
    );
  byId('cast').replaceChildren(...cards);
}
