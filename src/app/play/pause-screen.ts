import { Component } from '../../play/dom';
import markup from './pause.html';

export interface PauseActions {
  resume(): void;
  restart(): void;
  openSettings(): void;
  exit(): void;
}

export class PauseScreen extends Component {
  constructor(reason: string, actions: PauseActions) {
    super(markup);
    const { part } = this;
    this.say(reason);
    part('resume').onclick = actions.resume;
    part('restart').onclick = actions.restart;
    part('pause-settings').onclick = actions.openSettings;
    part('quit').onclick = actions.exit;
  }

  say(text: string): void {
    this.part('pause-reason').textContent = text;
  }
}
