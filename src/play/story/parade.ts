// The scene of a victory. See styles/game/parade.css.
import { sortBy, times } from 'lodash-es';
import type { Game } from '../../engine/game';
import { build, element, setVariables } from '../dom';
import { castOf } from './cast';
import { ghostFigure, pacmanFigure } from './figures';

const MOST_GHOSTS = 6;
const CONFETTI = 28;

/** The eater in a crown, between the ghosts that it has beaten, under confetti. */
export function drawParade({ rules, stage }: Game): HTMLElement {
  // Bosses come first, so that a large cast doesn't crowd them out.
  const beaten = sortBy(castOf(rules), ({ role }) => -(role.bites ?? 1))
    .slice(0, MOST_GHOSTS)
    .map((ghost) => ghostFigure(ghost, 'frightened'));
  const half = Math.ceil(beaten.length / 2);
  return build(
    'div',
    { class: 'parade', 'aria-hidden': 'true' },
    element('div', 'confetti', ...times(CONFETTI, confetti)),
    ...beaten.slice(0, half),
    element('div', 'winner', element('i', 'crown'), pacmanFigure(stage.level)),
    ...beaten.slice(half),
  );
}

/** The pack's last words, if it has any. They may have to scroll, so they take the focus. */
export function drawEnding({ setup }: Game): HTMLElement | undefined {
  const text = setup.pack.ending?.trim().replace(/(\r?\n\s*){2,}/g, '\n\n');
  if (!text) return undefined;
  return build(
    'section',
    { id: 'ending', 'aria-label': 'Ending', dir: 'auto', tabindex: '0' },
    text,
  );
}

/** Steps that share no factor with the count scatter the pieces without a pattern. */
function confetti(index: number): HTMLElement {
  const piece = element('i');
  setVariables(piece, {
    across: (index + 0.5) / CONFETTI,
    late: ((index * 11) % CONFETTI) / CONFETTI,
  });
  return piece;
}
