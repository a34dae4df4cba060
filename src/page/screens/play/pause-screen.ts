import { Component } from '../../../play/dom';
import markup from './pause.html';

export interface PauseActions {
  /** Without it the game is over, and this screen stands in for an end screen that didn't load. */
  resume?(): void;
  restart(): void;
  openSettings(): void;
  exit(): void;
}

/** The two answers to a link that arrives in the middle of a game. */
interface Question {
  leave(): void;
  stay(): void;
}

export class PauseScreen extends Component {
  private question?: Question;

  constructor(
    reason: string,
    private readonly actions: PauseActions,
  ) {
    super(markup);
    const { part } = this;
    this.say(reason);
    part('resume').onclick = () => this.resume();
    part('restart').onclick = actions.restart;
    part('pause-settings').onclick = actions.openSettings;
    part('quit').onclick = actions.exit;
    part('open-link').onclick = () => this.question?.leave();
    if (actions.resume) return;
    part('pause-heading').textContent = 'The end';
    part('resume').remove();
    part('restart').className = 'primary';
  }

  say(text: string): void {
    this.part('pause-reason').textContent = text;
  }

  /** Asks whether to open a link, or with no question, stops asking. */
  ask(question?: Question): void {
    this.question = question;
    this.root.classList.toggle('asking', !!question);
  }

  resume(): void {
    this.question?.stay();
    this.actions.resume?.();
  }
}
