import { meanBy, sumBy, times } from 'lodash-es';
import { HUMAN_REACTION_TICKS, Trial } from '../../bot/trial';
import { toTicks } from '../../engine/units';
import { setupFor } from '../../formats/setup';
import { blitz } from '../../rules/blitz';
import { dotPoints } from '../../rules/mechanics/score-attack';
import { type Figures, summarize } from './lab';

const SEEDS_A_RUN = 50;
const PART_SECONDS = 30;

/** What happened in one part of a run. `pace` and `dot` are as the part ended. */
type Part = Record<'points' | 'fruit' | 'ghosts' | 'lives' | 'chain' | 'pace' | 'dot', number>;

/** The parts of a game that the slow bot plays with the rule set's own lives. */
function playRun(seed: number): { parts: Part[]; score: number; isWon: boolean } {
  const trial = new Trial(setupFor({ rules: blitz, seed }), HUMAN_REACTION_TICKS);
  const { game } = trial;
  const { state } = game;
  const parts: Part[] = [];
  while (!trial.isDone) {
    const index = Math.floor(state.levelTicks / toTicks(PART_SECONDS));
    parts[index] ??= { points: 0, fruit: 0, ghosts: 0, lives: 0, chain: 0, pace: 0, dot: 0 };
    const part = Object.assign(parts[index], { pace: game.pace / 100, dot: dotPoints(game) });
    for (const event of trial.tick()) {
      if ('points' in event) part.points += event.points;
      if (event.type === 'fruit') part.fruit++;
      if (event.type === 'caught') part.lives++;
      if (event.type !== 'ghost-eaten') continue;
      part.ghosts++;
      part.chain = Math.max(part.chain, state.ghostsEaten);
    }
  }
  return { parts, score: state.score, isWon: state.phase === 'won' };
}

/** How a run builds. Each figure is a mean for each half-minute, over the runs that got that far. */
export function measureBlitz(runs: number): Figures {
  const played = times(runs * SEEDS_A_RUN, playRun);
  const count = Math.max(...played.map(({ parts }) => parts.length));
  const columns = times(count, (index) => played.flatMap(({ parts }) => parts[index] ?? []));
  const row = (show: (parts: Part[], index: number) => string): string =>
    columns.map((parts, index) => show(parts, index).padStart(7)).join('');
  const mean = (name: keyof Part, digits: number): string =>
    row((parts) => meanBy(parts, name).toFixed(digits));
  const share = (some: number): string => `${Math.round((100 * some) / played.length)}%`;
  const scores = played.map(({ score }) => score);
  return {
    [`Slow bot, ${played.length} seeds, up to second`]: row((_, n) => `${(n + 1) * PART_SECONDS}`),
    'Runs still going': row((parts) => share(parts.length)),
    Points: mean('points', 0),
    Fruit: mean('fruit', 1),
    'Ghosts eaten': mean('ghosts', 1),
    'Longest chain': mean('chain', 1),
    'Lives lost': mean('lives', 2),
    Speed: mean('pace', 2),
    'A dot is worth': mean('dot', 0),
    'Runs that last to the end': share(sumBy(played, ({ isWon }) => Number(isWon))),
    Score: summarize(scores, 0),
  };
}
