import type { App } from '../app';
import { byId, element } from '../dom';
import { type Action, actionOf, ACTIONS } from '../input/bindings';
import { keyCap } from '../input/key-cap';
import { hasModifier } from '../input/keyboard';
import { type Key, settings } from '../storage/settings';

const NAMES: Record<Action, string> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  pause: 'Pause',
  mute: 'Mute',
  rewind: 'Rewind',
  slow: 'Half speed',
};

const USUAL_HINT = 'Pick a key to change it. The arrows always steer.';
const PASSED_OVER = ['Tab', 'Shift'];
const RESERVED = /^(Arrow|Enter$|Alt|F\d)/;

/** One button for each action. Pressing it takes the next key as that action's. */
export function listKeys(app: App): void {
  byId('key-hint').textContent = USUAL_HINT;
  byId('key-list').replaceChildren(...ACTIONS.map((action) => keyButton(app, action)));
}

function keyButton(app: App, action: Action): HTMLElement {
  const button = element('button', '', NAMES[action], ' ', keyCap(action));
  const settle = (hint: string): void => {
    button.onkeydown = button.onblur = null;
    button.classList.remove('waiting');
    byId('key-hint').textContent = hint;
  };
  button.onclick = () => {
    // A finger or a gamepad has no Escape.
    if (button.onkeydown) return settle(USUAL_HINT);
    // Safari doesn't focus a button that is clicked.
    button.focus();
    button.classList.add('waiting');
    byId('key-hint').textContent =
      `Press a key for ${NAMES[action]}. Delete turns it off; Escape cancels.`;
    button.onblur = () => settle(USUAL_HINT);
    button.onkeydown = (event) => {
      if (PASSED_OVER.includes(event.key) || hasModifier(event)) return;
      event.preventDefault();
      // The Enter that pressed the button may still be down.
      if (event.repeat) return;
      // Space would press the button again as it comes up.
      button.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      settle(rebind(app, action, event));
    };
  };
  return button;
}

/** Returns what to tell the player. */
function rebind(app: App, action: Action, event: KeyboardEvent): string {
  const { key, code } = event;
  const bind = (keys: Partial<Record<Action, Key | null>>): void =>
    app.changeSettings({ keys: { ...settings.get().keys, ...keys } });
  if (key === 'Escape') return USUAL_HINT;
  if (RESERVED.test(key)) return `${key} has a job already, so nothing changed.`;
  if (key === 'Delete' || key === 'Backspace') {
    bind({ [action]: null });
    return `${NAMES[action]} has no key now.`;
  }
  // An on-screen keyboard may not say which key it was.
  if (!code) return "That key can't be used, so nothing changed.";
  const label = key.trim().length === 1 && !code.startsWith('Numpad') ? key.toUpperCase() : code;
  const other = actionOf(event);
  bind({ ...(other && { [other]: null }), [action]: { code, label } });
  const loss = other && other !== action ? ` ${NAMES[other]} had it, and has no key now.` : '';
  return `${NAMES[action]} is ${label} now.${loss}`;
}
