import { BadReplay, MAX_INPUTS } from '../../formats/replay/faults';
import { resultOf } from '../../formats/replay/replay';
import { hashOf, replayHash } from '../../formats/replay/replay-link';
import type { LiveGame } from '../../play/live-game';
import { bestReplays, saveBestReplay } from '../../storage/best-replays';
import { topTen } from '../../storage/scores';

/**
 * Stores the game so far, if it heads its top ten. A page that is closing can't wait for the game to
 * be played again, so idle presses are dropped only where there are too many to store.
 */
export function keepBestReplay({ game, recording }: LiveGame, key: string, at: number): void {
  const { score } = game.state;
  const best = topTen(key).at(0);
  const kept = bestReplays.get()[key];
  if (best?.at !== at || best.score !== score) return;
  if (kept?.at === at && kept.score === score && !game.isOver) return;
  const save = (link: string): void => saveBestReplay(key, { at, score, link });
  if (recording.inputs.length > MAX_INPUTS) {
    return void replayHash(recording).then(save, ignoreTooLong);
  }
  try {
    save(hashOf({ ...recording, result: resultOf(game) }));
  } catch (error) {
    ignoreTooLong(error);
  }
}

/** A game that is too long for a replay keeps its score alone. */
function ignoreTooLong(error: unknown): void {
  if (!(error instanceof BadReplay)) throw error;
}
