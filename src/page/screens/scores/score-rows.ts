import { element } from '../../../play/dom';
import type { ScoreEntry } from '../../storage/scores';

/** The rows of a `.ranking` list of this browser's scores. `ownAt` marks one game's entry. */
export function scoreRows(entries: readonly ScoreEntry[], ownAt?: number): HTMLElement[] {
  return entries.map(({ initials, score, at }) => {
    const name = element('bdi', '', initials || '???');
    const row = element('li', '', name, ' ', element('b', '', String(score)));
    if (at === ownAt) row.setAttribute('aria-current', 'true');
    return row;
  });
}
