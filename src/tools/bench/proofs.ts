import { times } from 'lodash-es';
import { proveNow } from '../../bot/prove';
import type { Setup } from '../../engine/game';
import { RULE_SETS } from '../../rules/rule-sets';
import { type Figures, summarize } from './lab';

function cpuSeconds(setup: Setup): number {
  const start = process.cpuUsage();
  const { recording, livesLost } = proveNow(setup);
  const { user, system } = process.cpuUsage(start);
  if (!recording || livesLost > 0) {
    throw new Error(`${setup.rules.id} level ${setup.startLevel} has no flawless proof.`);
  }
  return (user + system) / 1e6;
}

/** The slowest level of each rule set, rating included. Each run takes another seed. */
export function measureProofs(runs: number): Figures {
  const figures: Figures = {};
  for (const rules of RULE_SETS) {
    const levels = rules.lastLevel ?? rules.levels.length;
    const slowest = (seed: number): number =>
      Math.max(...times(levels, (index) => cpuSeconds({ rules, startLevel: index + 1, seed })));
    figures[`Slowest ${rules.id} proof, CPU seconds`] = summarize(times(runs, slowest), 2);
  }
  return figures;
}
