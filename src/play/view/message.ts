import type { Stage } from '../../engine/stage';
import { TICKS_PER_SECOND } from '../../engine/units';
import type { FindPart } from '../dom';
import { clockText, parText } from './times';

/** Shows a level's message on a card over the maze, or with null takes the card away. */
export function drawMessage(part: FindPart, stage: Stage | null): void {
  part('message').hidden = stage === null;
  const { name, message = '', parSeconds } = stage?.level ?? {};
  const times = [
    stage?.limitTicks && `Time limit ${clockText(stage.limitTicks / TICKS_PER_SECOND)}`,
    stage && parSeconds && parText(stage),
  ];
  part('message-name').textContent = name ?? '';
  part('message-name').hidden = !name;
  part('message-text').textContent = message;
  part('message-times').textContent = times.filter(Boolean).join(' · ');
}
