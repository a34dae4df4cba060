import type { Game } from '../../engine/game';
import { element } from '../dom';
import { clockText, isWithinPar, parText, secondsLeft, secondsPlayed } from './times';

/** The words over the maze: "Ready!", "Time up", or a cleared level's time against its par. A demo passes no game. */
export function drawBanner(banner: HTMLElement, game: Game | null, isReady: boolean): void {
  const content = isReady ? ['Ready!'] : game ? outcome(game) : [];
  banner.replaceChildren(...content);
  banner.classList.toggle('shown', content.length > 0);
}

function outcome(game: Game): (HTMLElement | string)[] {
  const { phase } = game.state;
  if (phase === 'dying' && secondsLeft(game) === 0) return ['Time up'];
  if (phase !== 'cleared') return [];
  const time = element('span', isWithinPar(game) ? 'medal' : '', clockText(secondsPlayed(game)));
  return [time, element('small', '', parText(game.stage))];
}
