import { html, render } from 'lit-html';
import { element, isTextField, keepFocusOff } from '../../../play/dom';
import type { KeyBindings } from '../../../play/input/bindings';
import { connectedPads, isDown } from '../../../play/input/gamepads';
import { hasModifier } from '../../../play/input/keyboard';
import { askForLayout } from '../../../play/input/layout';

// The shoulder buttons of the standard gamepad layout.
const REWIND_BUTTON = 4;
const SLOW_BUTTON = 5;

/** The rewind and half-speed controls: two buttons, two keys, and a gamepad's shoulders. */
export class PracticeBar {
  readonly root = element('div', 'practice-bar');
  isSlowed = false;
  /** True while the rewind key, or the rewind button on the screen, is held down. */
  private held = false;
  private isRewinding = false;
  private slowWasDown = false;

  constructor(private readonly keys: KeyBindings) {
    keepFocusOff(this.root);
    // Holding a finger on a button would open the browser's menu.
    this.root.oncontextmenu = (event) => event.preventDefault();
  }

  listen(signal: AbortSignal): void {
    const options = { signal };
    this.held = false;
    this.draw();
    void askForLayout(this.keys).then(() => this.draw());
    window.addEventListener('keydown', (event) => this.keyDown(event), options);
    window.addEventListener('keyup', (event) => (this.held &&= !this.isRewindKey(event)), options);
    for (const type of ['pointerup', 'pointercancel', 'blur']) {
      window.addEventListener(type, () => (this.held = false), options);
    }
  }

  /** Reads the gamepads, and says whether rewind is held on any device. */
  poll(): boolean {
    const pads = connectedPads();
    const slowIsDown = pads.some((pad) => isDown(pad, SLOW_BUTTON));
    if (slowIsDown && !this.slowWasDown) this.toggleSlow();
    this.slowWasDown = slowIsDown;
    this.isRewinding = this.held || pads.some((pad) => isDown(pad, REWIND_BUTTON));
    this.draw();
    return this.isRewinding;
  }

  private draw(): void {
    const { keys, isRewinding, isSlowed } = this;
    const buttons = html`
      <button
        id="rewind"
        class=${isRewinding ? 'held' : ''}
        @pointerdown=${() => (this.held = true)}
      >
        Rewind<kbd>${keys.labelOf('rewind')}</kbd>
      </button>
      <button aria-pressed=${isSlowed} @click=${() => this.toggleSlow()}>
        Half speed<kbd>${keys.labelOf('slow')}</kbd>
      </button>
    `;
    render(buttons, this.root);
  }

  private keyDown(event: KeyboardEvent): void {
    // The press may have shown that this layout steers with R or H, which changes the labels.
    if (!event.repeat) this.draw();
    if (hasModifier(event) || event.defaultPrevented || isTextField(event.target)) return;
    if (this.isRewindKey(event)) this.held = true;
    if (this.keys.actionOf(event) === 'slow' && !event.repeat) this.toggleSlow();
  }

  private isRewindKey(event: KeyboardEvent): boolean {
    const pressesButton =
      (event.target as Element).id === 'rewind' && [' ', 'Enter'].includes(event.key);
    return pressesButton || this.keys.actionOf(event) === 'rewind';
  }

  private toggleSlow(): void {
    this.isSlowed = !this.isSlowed;
    this.draw();
  }
}
