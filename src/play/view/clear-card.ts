import type { Game } from '../../engine/game';
import { type Medal, MEDALS, medalsWon } from '../../engine/medals';
import { element } from '../dom';
import { medalIcons } from './medal-icons';
import { clockText, parText, secondsPlayed } from './times';

/** Shows a cleared level's time against its par, and its medals. A demo passes no game. */
export function drawClearCard(card: HTMLElement, game: Game | null): void {
  card.hidden = game?.state.phase !== 'cleared';
  if (!game || card.hidden) return card.replaceChildren();
  const won = medalsWon(game);
  const names = Object.entries(MEDALS).map(([medal, name]) =>
    element('span', won.includes(medal as Medal) ? 'won' : '', name),
  );
  card.replaceChildren(
    element('b', '', clockText(secondsPlayed(game))),
    element('small', '', parText(game.stage)),
    medalIcons(won),
    element('p', '', ...names),
  );
}
