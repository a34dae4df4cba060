import type { TemplateResult } from 'lit-html';
import type { Recording } from '../../engine/recording';

/** A game that has just ended, for the server to rank. */
export interface FinishedGame {
  readonly recording: Recording;
  readonly score: number;
  readonly isDaily: boolean;
}

/** The server's part of the end screen, for one finished game. */
export interface OnlineRanking {
  readonly title: string;
  /** Says what has become of the game. */
  status(): TemplateResult;
  list(): TemplateResult;
}
