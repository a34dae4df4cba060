import { meanBy, sumBy, times } from 'lodash-es';
import { HUMAN_REACTION_TICKS, Trial, withEndlessLives } from '../../bot/trial';
import type { Setup } from '../../engine/setup';
import type { GameState } from '../../engine/state';
import { toTicks } from '../../engine/units';
import { setupFor } from '../../formats/setup';
import { versus } from '../../rules/versus';
import { site } from '../../site';
import type { Figures } from './lab';

const SEEDS_A_RUN = 20;
const MOST_TICKS = toTicks(20 * 60);

/** Plays a trial on each seed, and gives the state that each ends in. */
function trials(setup: Setup, reactionTicks: number, runs: number): GameState[] {
  return times(runs * SEEDS_A_RUN, (seed) => {
    const trial = new Trial(withEndlessLives({ ...setup, seed }), reactionTicks);
    while (!trial.isDone && trial.game.state.tick < MOST_TICKS) trial.tick();
    return trial.game.state;
  });
}

/** Each figure is for a bot that reacts at once, then for one as slow as a person. */
export function measureDifficulty(runs: number): Figures {
  const both = (setup: Setup, show: (played: GameState[]) => string): string =>
    [0, HUMAN_REACTION_TICKS].map((ticks) => show(trials(setup, ticks, runs))).join(' / ');

  const figures: Figures = { [`Over ${runs * SEEDS_A_RUN} seeds`]: 'quick bot / slow bot' };
  for (const [id, pack] of Object.entries(site.packs)) {
    for (const [index, { name }] of pack.levels.entries()) {
      figures[`Lives lost on ${id} ${index + 1}, ${name}`] = both(
        setupFor({ pack, startLevel: index + 1 }),
        (played) => meanBy(played, 'livesLost').toFixed(2),
      );
    }
  }
  figures['Versus games that the eater wins'] = both(setupFor({ rules: versus }), (played) => {
    const wins = sumBy(played, ({ livesLost }) => (livesLost < versus.lives ? 1 : 0));
    return `${Math.round((100 * wins) / played.length)}%`;
  });
  return figures;
}
