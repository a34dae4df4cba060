import type { Game } from '../../engine/game';
import { secondsLeft } from './times';

/** The words over the maze: "Ready!" or "Time up". A demo passes no game. */
export function drawBanner(banner: HTMLElement, game: Game | null, isReady: boolean): void {
  const isTimeUp = game?.state.phase === 'dying' && secondsLeft(game) === 0;
  banner.textContent = isReady ? 'Ready!' : isTimeUp ? 'Time up' : '';
  banner.classList.toggle('shown', isReady || isTimeUp);
}
