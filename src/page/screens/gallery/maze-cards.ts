import { times } from 'lodash-es';
import type { Level } from '../../../engine/level';
import type { Medal } from '../../../engine/medals';
import { levelOf } from '../../../engine/setup';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { tidyRows } from '../../../maze/rows';
import { element, setVariables } from '../../../play/dom';
import { medalIcons } from '../../../play/view/medal-icons';
import { medalsOf } from '../../storage/medals';
import { progress } from '../../storage/progress';
import { bestScore } from '../../storage/scores';
import { thumbnail } from '../../ui/thumbnail';
import type { Choice } from '../../choice';
import { isDraft, OWN } from '../../sources';

/** What the player has done on one maze of a game. */
export interface MazeRecord {
  readonly number: number;
  readonly level: Level;
  readonly medals: readonly string[];
  readonly best: number;
  readonly isLocked: boolean;
}

/** Clearing a maze unlocks the next. The player's own are all open, as is the one that a link names. */
export function mazeRecords(choice: Choice): MazeRecord[] {
  const keys = times(mazeCount(choice), (index) => mazeKey(choice, index + 1));
  const medals = keys.map(medalsOf);
  const isCleared = (key: string, index: number): boolean =>
    medals[index].includes('cleared') || key in progress.get();
  const reached = keys.findLastIndex(isCleared) + 2;
  const isOpen = (number: number): boolean =>
    number <= reached || number === choice.startLevel || isDraft(choice.source ?? OWN);
  return keys.map((key, index) => ({
    number: index + 1,
    level: levelOf(choice, index + 1),
    medals: medals[index],
    best: bestScore(keys.length === 1 ? gameKey(choice) : key),
    isLocked: !isOpen(index + 1),
  }));
}

export function mazeCard(
  record: MazeRecord,
  offered: readonly Medal[],
  play: () => void,
): HTMLElement {
  const { number, level, medals, best, isLocked } = record;
  const card = element(
    'button',
    'maze-card',
    mazePicture(level),
    element('b', '', `${number}. `, element('bdi', '', level.name || 'Maze')),
    element('small', '', isLocked ? 'Locked' : best ? `Best ${best}` : 'No score yet'),
    medalIcons(medals, offered),
  );
  Object.assign(card, { id: `maze-${number}`, disabled: isLocked, onclick: play });
  return element('li', '', card);
}

/** A map with mistakes may have no picture. */
export function mazePicture(level?: Pick<Level, 'map' | 'colors'>): HTMLElement {
  const { rows } = tidyRows(level?.map ?? []);
  const picture = element('span', 'picture', ...(rows.length > 0 ? [thumbnail(rows)] : []));
  setVariables(picture, { 'level-wall': level?.colors?.wall, 'level-dot': level?.colors?.dot });
  return picture;
}
