import { html, nothing, type TemplateResult } from 'lit-html';
import { NO_KEY } from '../../../play/input/bindings';
import { hint } from '../../ui/notes';
import type { PlayScene } from './play-scene';

const TOO_LARGE = "This game is too large to save, so it can't be continued once this page closes.";

export function pauseScreen(scene: PlayScene): TemplateResult {
  const { display, scenes } = scene;
  const openLink = scene.question?.leave;
  if (scene.saver?.hasMoved) return movedScreen(openLink ?? display.back);
  const question = html`<p role="alert">Leave this game, and open the link?</p>`;
  const answer = html`<button id="open-link" @click=${openLink}>Open the link</button>`;
  const usual = html`
    ${waysToPlayAgain(scene)}
    <div class="row">
      <button id="pause-settings" @click=${() => scenes.openSettings()}>Settings</button>
      <button id="quit" @click=${() => scene.quit()}>Quit</button>
    </div>
  `;
  return html`
    <section id="pause" class="screen dialog" aria-labelledby="pause-heading">
      <h2 id="pause-heading">Paused</h2>
      ${openLink ? question : hint('pause-reason', scene.pauseReason)}
      ${openLink ? '' : hint('pause-goal', scene.goal)}
      ${scene.saver?.isTooLarge ? hint('pause-unsaved', TOO_LARGE) : nothing}
      <div class="menu">
        <button id="resume" class="primary" @click=${() => scene.resume()}>
          Resume <kbd class="own-key">${display.mounted.keys.labelOf('pause')}</kbd>
        </button>
        ${openLink ? answer : usual}
      </div>
    </section>
  `;
}

/** On the first maze, a retry is a restart, so one button stands for both. */
function waysToPlayAgain({ again, display }: PlayScene): TemplateResult {
  const key = display.mounted.keys.labelOf('retry');
  const label = again.isAtFirstMaze ? 'Restart' : `Restart from maze ${again.firstLevel}`;
  const restart = html`<button id="restart" @click=${() => again.restart()}>${label}</button>`;
  if (!again.canRetry) return restart;
  return html`
    <button id=${again.isAtFirstMaze ? 'restart' : 'retry'} @click=${() => again.retry()}>
      Retry this maze ${key === NO_KEY ? nothing : html`<kbd>${key}</kbd>`}
    </button>
    ${again.isAtFirstMaze ? nothing : restart}
  `;
}

function movedScreen(leave: () => void): TemplateResult {
  return html`
    <section id="pause" class="screen dialog" aria-labelledby="pause-heading">
      <h2 id="pause-heading">Continued elsewhere</h2>
      <p id="pause-reason" role="alert">This game has carried on in another tab.</p>
      <div class="menu">
        <button id="quit" class="primary" @click=${leave}>Leave <kbd>Enter</kbd></button>
      </div>
    </section>
  `;
}
