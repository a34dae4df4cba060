// The parts that make a victory a scene. See styles/page/victory.css.
import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { sumBy, times } from 'lodash-es';
import type { Game } from '../../../engine/game';
import { medalsOffered } from '../../../engine/medals';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { medalIcons } from '../../../play/view/medal-icons';
import { clockText } from '../../../play/view/times';
import type { EndedGame } from './ending';

const MOST_GHOSTS = 6;
const CONFETTI = 28;

/** The eater in a crown, between the ghosts that it has beaten, under confetti. */
export function parade({ ghosts }: Game): TemplateResult {
  const beaten = ghosts
    .slice(0, MOST_GHOSTS)
    .map(() => html`<span class="ghost frightened"></span>`);
  const half = Math.ceil(beaten.length / 2);
  return html`
    <div class="parade" aria-hidden="true">
      <div class="confetti">${times(CONFETTI, confetti)}</div>
      ${beaten.slice(0, half)}
      <div class="winner"><i class="crown"></i><span class="pacman"></span></div>
      ${beaten.slice(half)}
    </div>
  `;
}

/** Steps that share no factor with the count scatter the pieces without a pattern. */
function confetti(index: number): TemplateResult {
  const place = {
    '--across': (index + 0.5) / CONFETTI,
    '--late': ((index * 11) % CONFETTI) / CONFETTI,
  };
  return html`<i style=${styleMap(place)}></i>`;
}

export function figureList(ended: EndedGame): TemplateResult {
  const { ticks, dots, things, ghosts, fruit, livesLost } = ended.figures;
  const figures = {
    Time: clockText(ticks / TICKS_PER_SECOND),
    // A designer's game may have no dots, and other things to take.
    ...(dots > 0 && { Dots: dots }),
    ...(things > 0 && { Things: things }),
    Ghosts: ghosts,
    ...((fruit > 0 || things === 0) && { Fruit: fruit }),
    'Lives lost': livesLost,
    ...(ended.keeper.medals.size > 0 && { Medals: medalsGiven(ended) }),
  };
  const items = Object.entries(figures).map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  return html`<dl id="run-figures">${items}</dl>`;
}

/** One maze's medals are drawn, and those of several are counted. */
function medalsGiven({ live: { game }, keeper }: EndedGame): HTMLElement | string {
  const given = [...keeper.medals.values()];
  const offered = medalsOffered(game.rules);
  const mazes = game.state.level - game.setup.startLevel + 1;
  if (mazes === 1) return medalIcons(given[0], offered);
  return `${sumBy(given, 'length')}/${mazes * offered.length}`;
}
