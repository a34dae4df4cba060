import type { Game } from '../../engine/game';
import { MEDALS, medalsOffered, medalsWon } from '../../engine/medals';
import { element } from '../dom';
import type { DrawOptions, GameView, Layer } from './game-view';
import { medalIcons } from './medal-icons';
import { clockText, parText, secondsPlayed } from './times';

/** Shows a cleared level's time against its par, and its medals. See styles/clear-card.css. */
export function addClearCard(view: GameView, signal: AbortSignal): void {
  view.addLayer(new ClearCard(), signal, 'stage');
}

class ClearCard implements Layer {
  readonly element = Object.assign(element('div'), { id: 'clear', hidden: true });
  /** The stage whose card is up. A jump in a replay can lead from one clear to another. */
  private shown: Game['stage'] | null = null;

  draw(game: Game, { demo }: DrawOptions): void {
    const due = game.state.phase === 'cleared' && !demo ? game.stage : null;
    if (due === this.shown) return;
    this.shown = due;
    this.element.hidden = !due;
    this.element.replaceChildren(...(due ? contents(game) : []));
  }
}

function contents(game: Game): HTMLElement[] {
  const [won, offered] = [medalsWon(game), medalsOffered(game.rules)];
  const names = offered.map((name) =>
    element('span', won.includes(name) ? 'won' : '', MEDALS[name]),
  );
  return [
    element('b', '', clockText(secondsPlayed(game))),
    element('small', '', offered.includes('quick') ? parText(game.stage) : ''),
    medalIcons(won, offered),
    element('p', '', ...names),
  ];
}
