import { byId, element } from '../dom';
import { actionOf } from '../input/bindings';
import { connectedPads } from '../input/gamepads';
import { keyCap } from '../input/key-cap';
import { hasModifier } from '../input/keyboard';

// The shoulder buttons of the standard gamepad layout.
const REWIND_BUTTON = 4;
const SLOW_BUTTON = 5;

/** The rewind and half-speed controls: two buttons, two keys, and a gamepad's shoulders. */
export class PracticeBar {
  slowed = false;
  private held = false;
  private slowWasDown = false;
  private readonly listening = new AbortController();
  private readonly rewind = element('button', '', 'Rewind', keyCap('rewind'));
  private readonly slow = element('button', '', 'Half speed', keyCap('slow'));
  private readonly bar = element('div', 'practice-bar', this.rewind, this.slow);

  attach(): void {
    const { rewind, slow, bar } = this;
    const options = { signal: this.listening.signal };
    byId('maze-name').after(bar);
    slow.setAttribute('aria-pressed', 'false');
    slow.onclick = () => this.toggleSlow();
    bar.onmousedown = (event) => event.preventDefault();
    bar.oncontextmenu = (event) => event.preventDefault();
    rewind.onpointerdown = () => (this.held = true);
    window.addEventListener('keydown', (event) => this.keyDown(event), options);
    window.addEventListener('keyup', (event) => (this.held &&= !this.isRewindKey(event)), options);
    for (const type of ['pointerup', 'pointercancel', 'blur']) {
      window.addEventListener(type, () => (this.held = false), options);
    }
  }

  remove(): void {
    this.listening.abort();
    this.bar.remove();
  }

  /** Reads the gamepads, and says whether rewind is held on any device. */
  poll(): boolean {
    const pads = connectedPads();
    const isDown = (button: number): boolean => pads.some((pad) => pad.buttons[button]?.pressed);
    if (isDown(SLOW_BUTTON) && !this.slowWasDown) this.toggleSlow();
    this.slowWasDown = isDown(SLOW_BUTTON);
    const rewinding = this.held || isDown(REWIND_BUTTON);
    this.rewind.classList.toggle('held', rewinding);
    return rewinding;
  }

  private keyDown(event: KeyboardEvent): void {
    if (hasModifier(event) || event.defaultPrevented) return;
    if (this.isRewindKey(event)) this.held = true;
    if (actionOf(event) === 'slow' && !event.repeat) this.toggleSlow();
  }

  private isRewindKey(event: KeyboardEvent): boolean {
    const pressesButton = event.target === this.rewind && [' ', 'Enter'].includes(event.key);
    return pressesButton || actionOf(event) === 'rewind';
  }

  private toggleSlow(): void {
    this.slowed = !this.slowed;
    this.slow.setAttribute('aria-pressed', String(this.slowed));
  }
}
