import { times } from 'lodash-es';
import { PACMAN_SEAT } from '../../engine/events';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { randomItem } from '../../engine/random';
import { ownPack, repeated } from '../../engine/setup';
import { DIRECTIONS } from '../../maze/direction';
import { RULE_SETS } from '../../rules/rule-sets';
import { cpuSeconds, type Figures, summarize } from './lab';

const TICKS_A_RUN = 10_000_000;
const TICKS_A_PRESS = 24;
const PRESSES = DIRECTIONS.map((direction) => [{ seat: PACMAN_SEAT, direction }]);

/**
 * Plays whole games on one level, or on each maze in turn. Ticks on which nobody moves take time
 * but don't count.
 */
export function millionsPerCpuSecond(level?: Level): number {
  const rules = RULE_SETS[0];
  const dice = { random: 1 };
  const start = cpuSeconds();
  let moving = 0;
  for (let seed = 0; moving < TICKS_A_RUN; seed++) {
    const game = new Game({
      rules,
      pack: level ? repeated(level) : ownPack(rules),
      startLevel: (seed % rules.levels.length) + 1,
      seed,
    });
    while (!game.isOver && moving < TICKS_A_RUN) {
      if (game.isMoving) moving++;
      game.tick(game.state.tick % TICKS_A_PRESS === 0 ? randomItem(dice, PRESSES) : undefined);
    }
  }
  return moving / 1e6 / (cpuSeconds() - start);
}

export function measureTicks(runs: number): Figures {
  const [, ...warm] = times(runs + 1, () => millionsPerCpuSecond());
  return { 'Simulation, million ticks a CPU second': summarize(warm, 2) };
}
