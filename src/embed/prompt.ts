// What lies over the element's maze while no game is running. See styles/element/prompt.css.
import { compact, truncate } from 'lodash-es';
import type { Game } from '../engine/game';
import { build, element } from '../play/dom';
import { drawCast } from '../play/story/cast-list';
import { drawLogo } from '../play/story/logo';
import { drawEnding, drawParade } from '../play/story/parade';
import type { AgentFault } from './agent-game';

/** The console has the whole of a longer error. */
const MAX_FAULT_LENGTH = 400;

/** A plain card is only the button and a word or two, and leaves the maze in view. A corner card is off the maze. */
type Card = 'title' | 'victory' | 'plain' | 'corner';

/** The element's one button, with a game's title screen, its victory or a word around it. */
export class Prompt {
  private readonly button = build('button', { id: 'play', type: 'button' });
  private readonly card = build('div', { id: 'card' }, this.button);
  readonly element = build('div', { id: 'prompt', hidden: '' }, this.card);

  constructor(private readonly onCard: (card: Card) => void) {}

  /** A game with no name, author or blurb has nothing to say, and shows its maze. */
  showTitle({ setup, rules, stage }: Game, name: string | undefined, label: string): void {
    const [author, blurb] = [setup.pack.author?.trim(), setup.pack.blurb?.trim()];
    const siteGround = getComputedStyle(this.element).getPropertyValue('--site-ground').trim();
    const story = compact([
      name && drawLogo(name, stage.level, siteGround || 'black'),
      author && build('p', { id: 'pack-author' }, 'by ', element('bdi', '', author)),
      blurb && build('p', { class: 'blurb', dir: 'auto' }, blurb),
    ]);
    if (story.length === 0) return this.show('plain', label);
    this.show('title', label, build('div', { id: 'story' }, ...story), drawCast(rules));
  }

  /** A game with routes is paused to study them, so nothing may cover them. */
  showPause(hasRoutes: boolean): void {
    if (hasRoutes) this.show('corner', 'Resume');
    else this.show('plain', 'Resume', result('Paused'));
  }

  showEnd(game: Game, victory = 'You win!'): void {
    const { phase, score } = game.state;
    if (phase !== 'won') return this.show('plain', 'Play again', result('Game over'));
    const parts = [drawParade(game), result(victory), drawEnding(game)];
    const finalScore = build('p', { id: 'final-score' }, String(score));
    this.show('victory', 'Play again', ...compact(parts), finalScore);
  }

  showReplayEnd(game: Game, isAsClaimed: boolean): void {
    if (isAsClaimed && game.isOver) return this.showEnd(game, 'Game won');
    const text = isAsClaimed ? 'End of the replay' : "This replay doesn't end as it claims";
    this.show('plain', 'Play again', result(text));
  }

  showFault({ agent, message }: AgentFault): void {
    const heading = element('h2', '', `The ${agent} stopped the game`);
    const cause = element('p', '', truncate(message, { length: MAX_FAULT_LENGTH }));
    this.show('plain', 'Play again', build('div', { id: 'fault', role: 'alert' }, heading, cause));
  }

  hide(): void {
    this.show('plain', '');
    this.element.hidden = true;
  }

  /** The button stays where it is, since it may have the focus. */
  private show(card: Card, label: string, ...parts: HTMLElement[]): void {
    const { button } = this;
    while (button.previousSibling) button.previousSibling.remove();
    button.before(...parts);
    button.textContent = label;
    this.element.hidden = false;
    this.onCard(card);
  }
}

function result(text: string): HTMLElement {
  return build('p', { id: 'result' }, text);
}
