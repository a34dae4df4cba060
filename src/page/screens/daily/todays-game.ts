import type { Setup } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { packOfOne } from '../../../formats/pack-of-one';
import { dailyLevel } from '../../../generator/daily';
import { dailySeed } from '../../../rules/ranking';
import { rulesFor } from '../../../rules/rule-sets';
import { dateAt } from '../../storage/daily';
import type { PlayMode } from '../play/mode';
import { DAILY } from '../../sources';
import type { OpenedGame } from '../title/selection';

/** The maze and the seed that everyone has today. */
export function todaysGame(): OpenedGame & { seed: number; day: string } {
  const day = dateAt();
  return { source: DAILY, pack: packOfOne(dailyLevel(day)), seed: dailySeed(day), day };
}

export function isTodaysGame(setup: Setup): boolean {
  const { pack, seed } = todaysGame();
  return setup.seed === seed && gameKey(setup) === gameKey({ rules: rulesFor(pack), pack });
}

/** Moves an earlier day's game on to today's. */
export function onToday(mode: PlayMode): PlayMode {
  return { ...mode, choice: { ...mode.choice, ...todaysGame() } };
}
