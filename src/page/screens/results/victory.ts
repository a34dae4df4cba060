// The parts that make a victory a scene. See styles/page/victory.css.
import { sumBy, times } from 'lodash-es';
import type { Game } from '../../../engine/game';
import { medalsOffered } from '../../../engine/medals';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { element, setVariables } from '../../../play/dom';
import { medalIcons } from '../../../play/view/medal-icons';
import { clockText } from '../../../play/view/times';
import type { EndedGame } from './results';

const MOST_GHOSTS = 6;
const CONFETTI = 28;

/** The eater in a crown, between the ghosts that it has beaten, under confetti. */
export function parade({ ghosts }: Game): HTMLElement {
  const beaten = ghosts.slice(0, MOST_GHOSTS).map(() => element('span', 'ghost frightened'));
  const winner = element('div', 'winner', element('i', 'crown'), element('span', 'pacman'));
  const half = Math.ceil(beaten.length / 2);
  const confetti = times(CONFETTI, (index) => {
    const piece = element('i');
    // Steps that share no factor with the count scatter the pieces without a pattern.
    setVariables(piece, {
      across: (index + 0.5) / CONFETTI,
      late: ((index * 11) % CONFETTI) / CONFETTI,
    });
    return piece;
  });
  const scene = element('div', 'parade', element('div', 'confetti', ...confetti));
  scene.append(...beaten.slice(0, half), winner, ...beaten.slice(half));
  scene.setAttribute('aria-hidden', 'true');
  return scene;
}

export function figureList(ended: EndedGame): HTMLElement {
  const { ticks, dots, ghosts, fruit, livesLost } = ended.figures;
  const figures = {
    Time: clockText(ticks / TICKS_PER_SECOND),
    Dots: String(dots),
    Ghosts: String(ghosts),
    Fruit: String(fruit),
    'Lives lost': String(livesLost),
    ...(ended.keeper.medals.size > 0 && { Medals: medalsGiven(ended) }),
  };
  const items = Object.entries(figures).map(([name, value]) =>
    element('div', '', element('dt', '', name), element('dd', '', value)),
  );
  return Object.assign(element('dl', '', ...items), { id: 'run-figures' });
}

/** One maze's medals are drawn, and those of several are counted. */
function medalsGiven({ live: { game }, keeper }: EndedGame): HTMLElement | string {
  const given = [...keeper.medals.values()];
  const offered = medalsOffered(game.rules);
  const mazes = game.state.level - game.setup.startLevel + 1;
  if (mazes === 1) return medalIcons(given[0], offered);
  return `${sumBy(given, 'length')}/${mazes * offered.length}`;
}
