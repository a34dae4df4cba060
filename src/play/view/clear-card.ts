import type { Game } from '../../engine/game';
import { type Medal, MEDALS, medalsOffered } from '../../engine/medals';
import { build, element } from '../dom';
import type { DrawOptions, GameView, Layer } from './game-view';
import { medalIcons } from './medal-icons';
import { clockText, parText, secondsPlayed } from './times';

/** Gives the medals that the player keeps for this clear, or undefined in a game that keeps none. */
type MedalsGiven = () => readonly Medal[] | undefined;

/** Shows a cleared level's time against its par, and its medals. See styles/game/clear-card.css. */
export function addClearCard(view: GameView, signal: AbortSignal, medalsGiven?: MedalsGiven): void {
  view.addLayer(new ClearCard(medalsGiven), signal, 'stage');
}

class ClearCard implements Layer {
  readonly element = build('div', { id: 'clear', hidden: '' });
  /** The stage whose card is up. A jump in a replay can lead from one clear to another. */
  private shown: Game['stage'] | null = null;

  constructor(private readonly medalsGiven?: MedalsGiven) {}

  draw(game: Game, { demo }: DrawOptions): void {
    const due = game.state.phase === 'cleared' && !demo ? game.stage : null;
    if (due === this.shown) return;
    this.shown = due;
    this.element.hidden = !due;
    this.element.replaceChildren(...(due ? contents(game, this.medalsGiven?.()) : []));
  }
}

function contents(game: Game, won?: readonly Medal[]): HTMLElement[] {
  const offered = medalsOffered(game.rules);
  const times = [
    element('b', '', clockText(secondsPlayed(game))),
    element('small', '', offered.includes('quick') ? parText(game.stage) : ''),
  ];
  if (!won) return times;
  const names = offered.map((name) =>
    element('span', won.includes(name) ? 'won' : '', MEDALS[name]),
  );
  return [...times, medalIcons(won, offered), element('p', '', ...names)];
}
