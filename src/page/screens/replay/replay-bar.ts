import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { TICKS_PER_SECOND } from '../../../engine/units';
import type { ReplayScene } from './replay-scene';

/** The slider is about this many pixels wide, so a smaller move than one step would not show. */
const SLIDER_STEPS = 400;

/** The controls under a replay. It is drawn on every tick, and changes only if that would show. */
export function replayBar(scene: ReplayScene): TemplateResult {
  const { replay, player, tick, speed, action } = scene;
  const [firstTick, lastTick] = [scene.timeline.firstTick, replay.lastTick];
  const caption = scene.caption();
  const share = (tick - firstTick) / Math.max(1, lastTick - firstTick);
  const now = clock(tick - firstTick);
  const name = player && html`<bdi>${player}</bdi>: `;
  // While the replay plays, the tick's number would change too fast to read.
  const time =
    action === 'Play' ? `Tick ${tick} · ${now}` : `${now} / ${clock(lastTick - firstTick)}`;
  const [isAtStart, isAtEnd] = [tick === firstTick, action === 'Watch again'];
  const stepButton = (
    id: string,
    label: string,
    ticks: number,
    isSpent: boolean,
  ): TemplateResult => html`
    <button
      id=${id}
      class="icon"
      aria-label=${label}
      title=${label}
      aria-disabled=${isSpent}
      @mousedown=${keepFocusOff}
      @click=${() => scene.step(ticks)}
    ></button>
  `;
  // Nobody can play against programmed ghosts again without their program.
  const beatButton = html`
    <button id="replay-beat" @click=${() => scene.scenes.beat(replay, player)}>Beat it</button>
  `;
  const bar = (): TemplateResult => html`
    <p class="replay-caption">${name}<span role="status">${caption}</span></p>
    <span class="replay-time">${time}</span>
    <input
      id="replay-slider"
      type="range"
      min=${firstTick}
      max=${lastTick}
      aria-label="Position"
      aria-valuetext=${now}
      style=${styleMap({ '--share': share })}
      .value=${live(String(tick))}
      @input=${({ target }: Event) => scene.seek((target as HTMLInputElement).valueAsNumber)}
    />
    ${stepButton('replay-back', 'One tick back', -1, isAtStart)}
    <button
      id="replay-toggle"
      class="icon"
      aria-label=${action}
      @mousedown=${keepFocusOff}
      @click=${() => scene.togglePause()}
    ></button>
    ${stepButton('replay-forward', 'One tick forward', 1, isAtEnd)}
    <button
      id="replay-speed"
      aria-label="Speed ${speed}×"
      @mousedown=${keepFocusOff}
      @click=${() => scene.nextSpeed()}
    >
      ${speed}×
    </button>
    ${replay.targets ? nothing : beatButton}
    <button id="replay-exit" @click=${scene.display.back}>Exit</button>
    <ul class="for-keyboard">
      <li><kbd>Space</kbd> pause</li>
      <li><kbd>← →</kbd> skip</li>
      <li><kbd>, .</kbd> step</li>
      <li><kbd>↑ ↓</kbd> speed</li>
      <li><kbd>Esc</kbd> exit</li>
    </ul>
  `;
  return html`<div id="replay-bar" role="group" aria-label="Replay">
    ${guard([Math.floor(share * SLIDER_STEPS), time, isAtStart, speed, action, caption], bar)}
  </div>`;
}

/** A clicked button would take the focus, and Space would then press it instead of pausing. */
function keepFocusOff(event: Event): void {
  event.preventDefault();
}

function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
