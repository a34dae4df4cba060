// What follows a game: its end screen, and the replay of a best score.
import type { Recording } from '../../engine/recording';
import { BadReplay } from '../../formats/replay/faults';
import { replayHash } from '../../formats/replay/replay-link';
import type { LiveGame } from '../../play/live-game';
import { bestReplays, saveBestReplay } from '../../storage/best-replays';
import { topTen } from '../../storage/scores';
import type { FinishedGame, OnlineRanking } from '../../ui/ranking-list';
import type { PlayMode } from '../play/mode';
import type { ScoreKeeper } from '../play/score-keeper';
import { EndScreen } from './end-screen';

export interface EndActions {
  restart(): void;
  exit(): void;
  watchReplay(recording: Recording): void;
  /** Gives nothing on a site without a server. */
  rankOnline(finished: FinishedGame): OnlineRanking | undefined;
}

export interface EndedGame {
  readonly live: LiveGame;
  readonly keeper: ScoreKeeper;
  readonly mode: PlayMode;
  /** What a game of several players shows in place of the rankings. */
  readonly results?: { heading: string; details: HTMLElement };
}

export function endScreen(ended: EndedGame, actions: EndActions): EndScreen {
  return new EndScreen(ended, actions);
}

/** Stores the game so far, if it heads its top ten. */
export async function keepBestReplay(live: LiveGame, { key, at }: ScoreKeeper): Promise<void> {
  const { score } = live.game.state;
  const best = topTen(key).at(0);
  const kept = bestReplays.get()[key];
  if (best?.at !== at || best.score !== score || (kept?.at === at && kept.score === score)) return;
  try {
    saveBestReplay(key, { at, score, link: await replayHash(live.recording) });
  } catch (error) {
    // A game that is too long for a replay keeps its score alone.
    if (!(error instanceof BadReplay)) throw error;
  }
}
