import { element } from '../../../play/dom';
import {
  type Action,
  ACTIONS,
  type ChangedKeys,
  type KeyBindings,
} from '../../../play/input/bindings';
import { hasModifier } from '../../../play/input/keyboard';
import { keyCap } from '../../ui/key-caps';

export interface KeyListActions {
  change(keys: ChangedKeys): void;
  say(hint: string): void;
}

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
export function keyButtons(keys: KeyBindings, actions: KeyListActions): HTMLElement[] {
  actions.say(USUAL_HINT);
  return ACTIONS.map((action) => keyButton(action, keys, actions));
}

function keyButton(
  action: Action,
  keys: KeyBindings,
  { change, say }: KeyListActions,
): HTMLElement {
  let isWaiting = false;
  const button = element('button', '', NAMES[action], ' ', keyCap(action));
  const settle = (hint: string): void => {
    isWaiting = false;
    button.onkeydown = button.onblur = null;
    button.classList.remove('waiting');
    say(hint);
  };
  button.onclick = () => {
    // A finger or a gamepad has no Escape.
    if (isWaiting) return settle(USUAL_HINT);
    isWaiting = true;
    // Safari doesn't focus a button that is clicked.
    button.focus();
    button.classList.add('waiting');
    say(`Press a key for ${NAMES[action]}. Delete turns it off; Escape cancels.`);
    button.onblur = () => settle(USUAL_HINT);
    button.onkeydown = (event) => {
      if (PASSED_OVER.includes(event.key) || hasModifier(event)) return;
      event.preventDefault();
      // The Enter that pressed the button may still be down.
      if (event.repeat) return;
      // Space would press the button again as it comes up.
      button.addEventListener('keyup', (up) => up.preventDefault(), { once: true });
      settle(rebind(action, event, keys, change));
    };
  };
  return button;
}

/** Gives an action the key that was pressed. Returns what to tell the player. */
function rebind(
  action: Action,
  event: KeyboardEvent,
  keys: KeyBindings,
  change: KeyListActions['change'],
): string {
  const { key, code } = event;
  const bind = (more: ChangedKeys): void => change({ ...keys.changed, ...more });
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
