// The figures of a game that is won. See styles/page/victory.css.
import { html, type TemplateResult } from 'lit-html';
import { sumBy } from 'lodash-es';
import type { Game } from '../../../engine/game';
import { levelsOf } from '../../../engine/inherit';
import { medalsOffered } from '../../../engine/medals';
import { areEnemies } from '../../../engine/names';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { castOf } from '../../../play/story/cast';
import { medalIcons } from '../../../play/view/medal-icons';
import { clockText } from '../../../play/view/times';
import { thumbnail } from '../../ui/thumbnail';
import type { EndedGame } from './ending';

/** The most mazes that a campaign's victory shows. The last ones are shown. */
const MOST_MAZES = 8;

/** A game of several mazes has a grander victory. A score attack is only survived. */
export function isCampaign({ setup, rules }: Game): boolean {
  return setup.pack.levels.length > 1 && !rules.scoreAttack;
}

/** A campaign's mazes, hung up like trophies. */
export function mazesWon({ setup }: Game): TemplateResult {
  const frames = levelsOf(setup.pack)
    .slice(-MOST_MAZES)
    .map((level, index) => html`<span style="--order: ${index}">${thumbnail(level)}</span>`);
  return html`
    <p id="campaign-won">Campaign complete</p>
    <div id="mazes-won" aria-hidden="true">${frames}</div>
  `;
}

export function figureList(ended: EndedGame): TemplateResult {
  const { ticks, dots, things, ghosts, fruit, livesLost } = ended.figures;
  const cast = castOf(ended.live.game.rules).map(({ role }) => role);
  const figures = {
    Time: clockText(ticks / TICKS_PER_SECOND),
    // A designer's game may have no dots, and other things to take.
    ...(dots > 0 && { Dots: dots }),
    ...(things > 0 && { Things: things }),
    [areEnemies(cast) ? 'Enemies' : 'Ghosts']: ghosts,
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
