import type { TemplateResult } from 'lit-html';
import type { Recording } from '../../engine/recording';
import { element } from '../../play/dom';

const ROWS = 10;

/** The ten rows of a `.ranking` list. `isOwn` marks the player's entry. */
export function rankingRows<Entry>(
  entries: readonly Entry[],
  content: (entry: Entry) => (Node | string)[],
  isOwn: (entry: Entry) => boolean,
): HTMLElement[] {
  return Array.from({ length: ROWS }, (_, place) => {
    const entry = entries.at(place);
    if (!entry) return element('li', 'vacant', '···');
    const row = element('li', '', ...content(entry));
    if (isOwn(entry)) row.setAttribute('aria-current', 'true');
    return row;
  });
}

/** A game that has just ended, for the server to rank. */
export interface FinishedGame {
  readonly recording: Recording;
  readonly score: number;
  readonly isDaily: boolean;
  /** Draws the end screen again, when there is news from the server. */
  redraw(): void;
}

/** The server's part of the end screen, for one finished game. */
export interface OnlineRanking {
  readonly title: string;
  /** Says what has become of the game. */
  status(): TemplateResult;
  list(): TemplateResult;
}
