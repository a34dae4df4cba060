import { medalsWon } from '../../../engine/medals';
import { BadReplay } from '../../../formats/replay/faults';
import { resultOf } from '../../../formats/replay/replay';
import { hashOf } from '../../../formats/replay/replay-link';
import type { LiveGame } from '../../../play/live-game';
import type { DailyRun } from '../../storage/daily';

/** A game as it stands, ready to be shared. A game that is too long for a replay gives nothing. */
export function dailyRun(
  { game, recording }: Pick<LiveGame, 'game' | 'recording'>,
  at: number,
): DailyRun | undefined {
  const { score, phase, levelTicks } = game.state;
  try {
    return {
      at,
      score,
      cleared: phase === 'cleared' || phase === 'won',
      medals: recording.assisted ? [] : medalsWon(game),
      ticks: levelTicks,
      lastTick: recording.lastTick,
      slowed: recording.assisted,
      link: hashOf({ ...recording, result: resultOf(game) }),
    };
  } catch (error) {
    if (error instanceof BadReplay) return undefined;
    throw error;
  }
}
