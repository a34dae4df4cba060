import type { Recording } from '../../../engine/recording';
import type { LiveGame } from '../../../play/live-game';
import type { FinishedGame, OnlineRanking } from '../../ui/ranking-list';
import type { PlayMode } from '../play/mode';
import type { ScoreKeeper } from '../play/score-keeper';
import type { RunFigures } from '../play/tally';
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
  readonly figures: RunFigures;
  /** What a game of several players shows in place of the rankings. */
  readonly results?: { heading: string; details: HTMLElement };
}

export function endScreen(ended: EndedGame, actions: EndActions): EndScreen {
  return new EndScreen(ended, actions);
}
