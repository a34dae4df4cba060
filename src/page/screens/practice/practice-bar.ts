import { element, isTextField, keepFocusOff } from '../../../play/dom';
import type { KeyBindings } from '../../../play/input/bindings';
import { connectedPads, isDown } from '../../../play/input/gamepads';
import { hasModifier } from '../../../play/input/keyboard';
import { askForLayout } from '../../../play/input/layout';
import { keyCap, labelKeyCaps } from '../../ui/key-caps';

// The shoulder buttons of the standard gamepad layout.
const REWIND_BUTTON = 4;
const SLOW_BUTTON = 5;

/** The rewind and half-speed controls: two buttons, two keys, and a gamepad's shoulders. */
export class PracticeBar {
  isSlowed = false;
  private held = false;
  private slowWasDown = false;
  private readonly rewind = element('button', '', 'Rewind', keyCap('rewind'));
  private readonly slow = element('button', '', 'Half speed', keyCap('slow'));
  readonly root = element('div', 'practice-bar', this.rewind, this.slow);

  constructor(private readonly keys: KeyBindings) {
    const { rewind, slow, root } = this;
    slow.setAttribute('aria-pressed', 'false');
    slow.onclick = () => this.toggleSlow();
    keepFocusOff(root);
    root.oncontextmenu = (event) => event.preventDefault();
    rewind.onpointerdown = () => (this.held = true);
  }

  listen(signal: AbortSignal): void {
    const options = { signal };
    this.held = false;
    this.label();
    void askForLayout(this.keys).then(() => this.label());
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
    const rewinding = this.held || pads.some((pad) => isDown(pad, REWIND_BUTTON));
    this.rewind.classList.toggle('held', rewinding);
    return rewinding;
  }

  private label(): void {
    labelKeyCaps(this.root, this.keys);
  }

  private keyDown(event: KeyboardEvent): void {
    // The press may have shown that this layout steers with a key of ours.
    if (!event.repeat) this.label();
    if (hasModifier(event) || event.defaultPrevented || isTextField(event.target)) return;
    if (this.isRewindKey(event)) this.held = true;
    if (this.keys.actionOf(event) === 'slow' && !event.repeat) this.toggleSlow();
  }

  private isRewindKey(event: KeyboardEvent): boolean {
    const pressesButton = event.target === this.rewind && [' ', 'Enter'].includes(event.key);
    return pressesButton || this.keys.actionOf(event) === 'rewind';
  }

  private toggleSlow(): void {
    this.isSlowed = !this.isSlowed;
    this.slow.setAttribute('aria-pressed', String(this.isSlowed));
  }
}
