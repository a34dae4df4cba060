import { html, type TemplateResult } from 'lit-html';
import { hint } from '../../ui/notes';

export interface PauseModel {
  /** Why the game paused by itself, or ''. */
  readonly reason: string;
  readonly pauseKey: string;
  /** Set while a link waits to take the place of the game. */
  readonly openLink?: () => void;
}

export interface PauseButtons {
  resume(): void;
  restart(): void;
  openSettings(): void;
  exit(): void;
}

export function pauseScreen(model: PauseModel, buttons: PauseButtons): TemplateResult {
  const { openLink } = model;
  const question = html`<p role="alert">Leave this game, and open the link?</p>`;
  const answer = html`<button id="open-link" @click=${openLink}>Open the link</button>`;
  const usual = html`
    <button id="restart" @click=${buttons.restart}>Restart</button>
    <button id="pause-settings" @click=${buttons.openSettings}>Settings</button>
    <button id="quit" @click=${buttons.exit}>Quit</button>
  `;
  return html`
    <section id="pause" class="screen dialog" aria-labelledby="pause-heading">
      <h2 id="pause-heading">Paused</h2>
      ${openLink ? question : hint('pause-reason', model.reason)}
      <div class="menu">
        <button id="resume" class="primary" @click=${buttons.resume}>
          Resume <kbd class="own-key">${model.pauseKey}</kbd>
        </button>
        ${openLink ? answer : usual}
      </div>
    </section>
  `;
}
