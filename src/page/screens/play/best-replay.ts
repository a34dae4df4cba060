import { BadReplay } from '../../../formats/replay/faults';
import { resultOf } from '../../../formats/replay/replay';
import { hashOf } from '../../../formats/replay/replay-link';
import type { LiveGame } from '../../../play/live-game';
import { bestReplays, saveBestReplay } from '../../storage/best-replays';
import { topTen } from '../../storage/scores';

/**
 * Stores the game so far, if it heads its top ten. It doesn't play the game again, since the page
 * may be closing.
 */
export function keepBestReplay({ game, recording }: LiveGame, key: string, at: number): void {
  const { score } = game.state;
  const best = topTen(key).at(0);
  const kept = bestReplays.get()[key];
  if (best?.at !== at || best.score !== score) return;
  if (kept?.at === at && kept.score === score && !game.isOver) return;
  try {
    saveBestReplay(key, { at, score, link: hashOf({ ...recording, result: resultOf(game) }) });
  } catch (error) {
    // A game that has grown too long for a replay keeps its score alone.
    if (!(error instanceof BadReplay)) throw error;
  }
}
