import { html, nothing, type TemplateResult } from 'lit-html';
import type { Screens, View } from '../../ui/screens';

export interface MatchActions {
  /** Whether the player is the host, with a line to the room. It can change while the menu is open. */
  mayEnd(): boolean;
  end(): void;
  leave(): void;
}

/** The ways out of an online game, which goes on behind this menu. */
export class MatchMenu {
  private notice = '';

  constructor(
    private readonly screens: Screens,
    private readonly actions: MatchActions,
  ) {}

  show(notice: string): void {
    this.notice = notice;
    this.screens.show(this.menu);
  }

  private readonly resume = onFirstClick(() => this.screens.close());

  private readonly menu: View = () => {
    const { actions, screens } = this;
    const ask = (): void => screens.show(this.question);
    const end = html`<button id="match-end" @click=${ask}>End the game</button>`;
    return this.dialog(
      'Still playing',
      this.notice,
      html`
        ${actions.mayEnd() ? end : nothing}
        <button id="match-leave" @click=${onFirstClick(actions.leave)}>Leave the room</button>
      `,
    );
  };

  private readonly question: View = () => {
    const { actions } = this;
    if (!actions.mayEnd()) return this.menu();
    return this.dialog(
      'End the game?',
      'Nobody wins, and everyone goes back to the lobby.',
      html`
        <button id="match-end-now" @click=${onFirstClick(actions.end)}>End it for everyone</button>
      `,
    );
  };

  /** The focus starts on the way back to the game, so that a key pressed twice ends nothing. */
  private dialog(heading: string, notice: string, choices: TemplateResult): TemplateResult {
    return html`
      <section id="match-menu" class="screen dialog" aria-labelledby="match-menu-heading">
        <h2 id="match-menu-heading">${heading}</h2>
        <p id="match-notice" class="hint" role="status">${notice}</p>
        <div class="menu">
          <button id="match-resume" class="primary" @click=${this.resume}>Back to the game</button>
          ${choices}
        </div>
      </section>
    `;
  }
}

/** The second half of a double click may land on a button that the first half brought up. */
function onFirstClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
