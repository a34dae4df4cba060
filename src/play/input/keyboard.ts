import { directionNamed } from '../../maze/direction';
import { isTextField } from '../dom';
import type { Action, KeyBindings } from './bindings';
import type { Command, Controls } from './controls';

const FIXED_KEYS = new Map<string, Command>([
  ['Enter', 'confirm'],
  ['Escape', 'back'],
]);

/** Only presses count, never which keys are down, so no key can stick when focus leaves. */
export function listenToKeyboard(
  target: GlobalEventHandlers,
  keys: KeyBindings,
  controls: Controls,
  signal: AbortSignal,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    if (!isForTheGame(event)) return;
    if (isTextField(event.target)) return leaveOnEscape(event.target, event);
    if (!event.shiftKey) keys.learn(event);
    const action = keys.actionOf(event);
    if (steer(event, action, controls) || command(event, action, controls)) event.preventDefault();
  };
  target.addEventListener('keydown', keyDown, { signal });
}

/** A text field gets every key but Escape, which only takes the focus out of it. */
function leaveOnEscape(field: HTMLElement, event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  field.blur();
}

/** Browser shortcuts, an input method's keys and Space on a control belong to the browser. */
function isForTheGame(event: KeyboardEvent): boolean {
  if (hasModifier(event) || isComposing(event) || event.defaultPrevented) return false;
  return event.key !== ' ' || !isOn(event, 'button, select, input, summary');
}

/** Whether Control, Alt or Meta is held. Shift doesn't count, since it makes no browser shortcut. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether a key is an input method's. Safari shows that only by the key code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

function isOn({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

/** Steers, if the key is a direction's, and returns whether it is. */
function steer(event: KeyboardEvent, action: Action | undefined, controls: Controls): boolean {
  // Arrows are known by their names, because the number pad's arrows have other codes.
  const arrow = directionNamed(event.key.replace('Arrow', '').toLowerCase());
  const direction = arrow ?? directionNamed(action ?? '');
  if (direction === undefined) return false;
  // A key that is still held from the game must not move the focus through a menu.
  const isHeldOver = event.repeat && isOn(event, 'button');
  if (!isHeldOver) controls.steer(direction, arrow === undefined ? 'wasd' : 'arrows');
  return true;
}

/** Gives the key's command, if it has one, and returns whether the game has taken the key. */
function command(event: KeyboardEvent, action: Action | undefined, controls: Controls): boolean {
  const found = action === 'pause' || action === 'mute' ? action : FIXED_KEYS.get(event.key);
  // The game takes Space too, so that it doesn't scroll the page.
  if (!found) return event.key === ' ';
  if (controls.ignores?.(found)) return false;
  if (event.repeat) return true;
  if (found === 'confirm' && isOn(event, 'button, a, summary')) return false;
  controls.command(found);
  return true;
}
