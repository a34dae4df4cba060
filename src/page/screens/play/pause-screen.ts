import { html, type TemplateResult } from 'lit-html';
import { hint } from '../../ui/notes';
import type { PlayScene } from './play-scene';

export function pauseScreen(scene: PlayScene): TemplateResult {
  const { display, scenes } = scene;
  const openLink = scene.question?.leave;
  const question = html`<p role="alert">Leave this game, and open the link?</p>`;
  const answer = html`<button id="open-link" @click=${openLink}>Open the link</button>`;
  const usual = html`
    <button id="restart" @click=${() => scene.restart()}>Restart</button>
    <button id="pause-settings" @click=${() => scenes.openSettings()}>Settings</button>
    <button id="quit" @click=${display.back}>Quit</button>
  `;
  return html`
    <section id="pause" class="screen dialog" aria-labelledby="pause-heading">
      <h2 id="pause-heading">Paused</h2>
      ${openLink ? question : hint('pause-reason', scene.pauseReason)}
      ${openLink ? '' : hint('pause-goal', scene.goal)}
      <div class="menu">
        <button id="resume" class="primary" @click=${() => scene.resume()}>
          Resume <kbd class="own-key">${display.mounted.keys.labelOf('pause')}</kbd>
        </button>
        ${openLink ? answer : usual}
      </div>
    </section>
  `;
}
