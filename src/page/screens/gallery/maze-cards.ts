import { html, nothing, type TemplateResult } from 'lit-html';
import { times } from 'lodash-es';
import type { Level } from '../../../engine/level';
import type { Medal } from '../../../engine/medals';
import { levelOf } from '../../../engine/setup';
import { gameKey, mazeCount, mazeKey } from '../../../formats/content-key';
import { medalIcons } from '../../../play/view/medal-icons';
import { medalsOf } from '../../storage/medals';
import { progress } from '../../storage/progress';
import { bestScore } from '../../storage/scores';
import { type PicturedMaze, thumbnail } from '../../ui/thumbnail';
import type { Choice } from '../../picking/choice';

/** What the player has done on one maze of a game. */
export interface MazeRecord {
  readonly number: number;
  readonly level: Level;
  readonly medals: readonly string[];
  readonly best: number;
  readonly isLocked: boolean;
}

/** Clearing a maze unlocks the next. A draft's mazes are all open, as is the one that a link names. */
export function mazeRecords(choice: Choice, isDraft: boolean): MazeRecord[] {
  const keys = times(mazeCount(choice), (index) => mazeKey(choice, index + 1));
  const medals = keys.map(medalsOf);
  const isCleared = (key: string, index: number): boolean =>
    medals[index].includes('cleared') || key in progress.get();
  const reached = keys.findLastIndex(isCleared) + 2;
  const isOpen = (number: number): boolean =>
    number <= reached || number === choice.startLevel || isDraft;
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
): TemplateResult {
  const { number, level, medals, best, isLocked } = record;
  return html`
    <li>
      <button id="maze-${number}" class="maze-card" ?disabled=${isLocked} @click=${play}>
        ${mazePicture(level)}
        <b>${number}. <bdi>${level.name || 'Maze'}</bdi></b>
        <small>${isLocked ? 'Locked' : best ? `Best ${best}` : 'No score yet'}</small>
        ${medalIcons(medals, offered)}
      </button>
    </li>
  `;
}

export function mazePicture(level?: PicturedMaze): TemplateResult {
  return html`<span class="picture">${level ? thumbnail(level) : nothing}</span>`;
}
