import type { GameEvent } from '../../engine/events';
import type { Game } from '../../engine/game';
import { byId } from '../dom';
import { describeLives } from './hud';

/** Tells a screen reader something. */
export function announce(text: string): void {
  byId('announcer').textContent = text;
}

export function announceStage({ state, stage }: Game): void {
  const name = stage.level.name ? `, ${stage.level.name}` : '';
  announce(`Level ${state.level}${name}. ${describeLives(state.lives)}.`);
}

/** Lives, levels and results; never each dot. */
export function announceEvent(event: GameEvent, game: Game): void {
  const { lives, level, score } = game.state;
  if (event.type === 'extra-life') announce(`Extra life. ${describeLives(lives)}.`);
  if (event.type !== 'phase') return;
  if (event.phase === 'ready') announceStage(game);
  if (event.phase === 'dying') announce(`Caught. ${describeLives(lives)} left.`);
  if (event.phase === 'cleared') announce(`Level ${level} cleared. Score ${score}.`);
  if (game.isOver) announce(`${event.phase === 'won' ? 'You win' : 'Game over'}. Score ${score}.`);
}
