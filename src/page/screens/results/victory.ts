// The figures of a game that is won. See styles/page/victory.css.
import { html, type TemplateResult } from 'lit-html';
import { sumBy } from 'lodash-es';
import { medalsOffered } from '../../../engine/medals';
import { areEnemies } from '../../../engine/names';
import { TICKS_PER_SECOND } from '../../../engine/units';
import { castOf } from '../../../play/story/cast';
import { medalIcons } from '../../../play/view/medal-icons';
import { clockText } from '../../../play/view/times';
import type { EndedGame } from './ending';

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
