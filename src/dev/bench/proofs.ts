import { times } from 'lodash-es';
import { proveNow } from '../../bot/prove';
import type { Setup } from '../../engine/setup';
import { mazeCount } from '../../formats/content-key';
import { setupFor } from '../../formats/setup';
import { RULE_SETS } from '../../rules/rule-sets';
import { site } from '../../site';
import { cpuSeconds, type Figures, summarize } from './lab';

function proofSeconds(setup: Setup): number {
  const start = cpuSeconds();
  const { recording, livesLost } = proveNow(setup);
  if (!recording || livesLost > 0) {
    throw new Error(`${setup.rules.id} level ${setup.startLevel} has no flawless proof.`);
  }
  return cpuSeconds() - start;
}

/** The slowest level of each rule set and pack, rating included. Each run takes another seed. */
export function measureProofs(runs: number): Figures {
  const games = new Map([
    ...RULE_SETS.map((rules) => [rules.id, setupFor({ rules })] as const),
    ...Object.entries(site.packs).map(([id, pack]) => [id, setupFor({ pack })] as const),
  ]);
  const figures: Figures = {};
  for (const [id, game] of games) {
    const levels = mazeCount(game);
    const slowest = (seed: number): number =>
      Math.max(...times(levels, (index) => proofSeconds({ ...game, startLevel: index + 1, seed })));
    figures[`Slowest ${id} proof, CPU seconds`] = summarize(times(runs, slowest), 2);
  }
  return figures;
}
