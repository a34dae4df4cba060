import { html, type TemplateResult } from 'lit-html';
import { type Action, ACTIONS, type ChangedKeys } from '../../../play/input/bindings';
import { hasModifier } from '../../../play/input/keyboard';
import type { Display } from '../../ui/scene';

const NAMES: Record<Action, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  pause: 'Pause',
  mute: 'Mute',
  rewind: 'Rewind',
  slow: 'Half speed',
  retry: 'Retry this maze',
};

const USUAL_HINT = 'Pick a key to change it. The arrows always steer.';
const PASSED_OVER = ['Tab', 'Shift'];
const RESERVED = /^(Arrow|Enter$|Alt|F\d)/;

/** One button for each action. After a button is pressed, the next key becomes its action's key. */
export class KeyList {
  private waitingFor: Action | null = null;
  private hint = USUAL_HINT;

  constructor(
    private readonly display: Display,
    private readonly change: (keys: ChangedKeys) => void,
  ) {}

  template(): TemplateResult {
    const button = (action: Action): TemplateResult =>
      html`<button
        id="key-${action}"
        class=${action === this.waitingFor ? 'waiting' : ''}
        @click=${(event: Event) => this.press(action, event)}
        @keydown=${(event: KeyboardEvent) => this.takeKey(event)}
        @blur=${() => this.waitingFor && this.say(USUAL_HINT)}
      >
        ${NAMES[action]} <kbd>${this.display.mounted.keys.labelOf(action)}</kbd>
      </button>`;
    return html`
      <div id="key-list" role="group" aria-label="Keys">${ACTIONS.map(button)}</div>
      <p id="key-hint" class="hint" role="status">${this.hint}</p>
    `;
  }

  private say(hint: string, waitingFor: Action | null = null): void {
    this.hint = hint;
    this.waitingFor = waitingFor;
    this.display.screens.redraw();
  }

  private press(action: Action, { currentTarget }: Event): void {
    // A second press cancels, because a finger or a gamepad has no Escape key.
    if (action === this.waitingFor) return this.say(USUAL_HINT);
    // Safari doesn't focus a button that is clicked.
    (currentTarget as HTMLElement).focus();
    this.say(`Press a key for ${NAMES[action]}. Delete turns it off; Escape cancels.`, action);
  }

  private takeKey(event: KeyboardEvent): void {
    if (!this.waitingFor || PASSED_OVER.includes(event.key) || hasModifier(event)) return;
    event.preventDefault();
    // The Enter that pressed the button may still be down.
    if (event.repeat) return;
    // Space would press the button again as it comes up.
    event.target?.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    this.say(this.rebind(this.waitingFor, event));
  }

  /** Gives an action the key that was pressed. Returns what to tell the player. */
  private rebind(action: Action, event: KeyboardEvent): string {
    const { keys } = this.display.mounted;
    const { key, code } = event;
    const bind = (more: ChangedKeys): void => this.change({ ...keys.changed, ...more });
    if (key === 'Escape') return USUAL_HINT;
    if (RESERVED.test(key)) return `${key} has a job already, so nothing changed.`;
    if (key === 'Delete' || key === 'Backspace') {
      bind({ [action]: null });
      return `${NAMES[action]} has no key now.`;
    }
    // An on-screen keyboard may not say which key it was.
    if (!code) return "That key can't be used, so nothing changed.";
    const label = key.trim().length === 1 && !code.startsWith('Numpad') ? key.toUpperCase() : code;
    const other = keys.actionOf(event);
    bind({ ...(other && { [other]: null }), [action]: { code, label } });
    const loss = other && other !== action ? ` ${NAMES[other]} had it, and has no key now.` : '';
    return `${NAMES[action]} is ${label} now.${loss}`;
  }
}
