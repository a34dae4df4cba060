import { html, nothing, type TemplateResult } from 'lit-html';
import type { Ending } from './ending';

/** One main action and Share, with quiet links for the rest. */
export function endMenu(ending: Ending): TemplateResult {
  const { ended, display, scenes, next } = ending;
  const { live, mode, retry, restart } = ended;
  const watch = (): void => scenes.watch(live.recording);
  const main = retry
    ? mainButton('retry-reached', `Retry maze ${live.game.state.level}`, retry)
    : next
      ? mainButton('next-game', `Next: ${next.name}`, () => ending.openNext())
      : mainButton('again', 'Play again', restart);
  const afresh = html`
    <button id="again" class="link" @click=${restart}>
      ${retry ? 'Start over' : 'Play again'}
    </button>
  `;
  return html`
    <div id="end-menu" class="menu">
      <div id="end-actions">
        ${main}
        <button id="open-share" @click=${() => ending.showShare(true)}>Share</button>
      </div>
      <div class="links">
        ${retry || next ? afresh : nothing}
        <button id="watch-replay" class="link" @click=${watch}>Watch replay</button>
        <button id="to-title" class="link" @click=${display.back}>${mode.exitLabel}</button>
      </div>
    </div>
  `;
}

/** What Share opens, in place of the menu and the rankings. */
export function shareMenu(ending: Ending): TemplateResult {
  const { mode, keeper } = ending.ended;
  const { daily } = keeper.kept;
  // A friend who sent a challenge is waiting for its answer, so that comes before a daily's result.
  const isResultFirst = daily && !mode.rival;
  const result = daily
    ? html`<button
        id="copy-result"
        class=${isResultFirst ? 'primary' : ''}
        @click=${() => ending.copyResult(daily)}
      >
        Copy result
      </button>`
    : nothing;
  const challenge = html`
    <button
      id="send-challenge"
      class=${isResultFirst ? '' : 'primary'}
      @click=${() => ending.copyChallenge()}
    >
      ${mode.rival ? 'Send your answer' : 'Challenge a friend'}
    </button>
  `;
  return html`
    <div id="end-menu" class="menu" role="group" aria-label="Share">
      ${isResultFirst ? [result, challenge] : [challenge, result]}
      <div class="row">
        <button id="copy-replay" @click=${() => ending.copyReplay()}>Copy replay link</button>
        <button id="save-replay" @click=${() => ending.saveReplay()}>Save file</button>
      </div>
      ${ending.note.root}
      <button id="close-share" class="link" @click=${() => ending.showShare(false)}>Back</button>
    </div>
  `;
}

function mainButton(id: string, label: string, act: () => void): TemplateResult {
  return html`<button id=${id} class="primary" @click=${act}>${label} <kbd>Enter</kbd></button>`;
}
