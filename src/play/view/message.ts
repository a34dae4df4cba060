import type { Game } from '../../engine/game';
import { build, element } from '../dom';
import { describeGoal } from './goal-words';
import { clockText, parText, timeLimitLeft } from './times';

/** Fills in the card that shows a level's message before the level starts. */
export function drawMessage(card: HTMLElement, game: Game): void {
  const { name = '', message = '', parSeconds } = game.stage.level;
  const limit = timeLimitLeft(game);
  const times = [limit && `Time limit ${clockText(limit)}`, parSeconds && parText(game.stage)];
  const hints = ['Press any key', 'Tap to start'].map((hint) => element('span', '', hint));
  card.replaceChildren(
    ...(name ? [build('h2', { id: 'message-name' }, name)] : []),
    build('p', { id: 'message-text', dir: 'auto' }, message),
    build('p', { id: 'message-goal' }, describeGoal(game)),
    build('p', { id: 'message-times' }, times.filter(Boolean).join(' · ')),
    build('p', { id: 'message-hint' }, ...hints),
  );
}
