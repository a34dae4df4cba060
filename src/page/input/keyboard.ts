import { directionNamed } from '../../maze/direction';
import { isTextField } from '../dom';
import { actionOf } from './bindings';
import type { Command, Controls } from './controls';

const FIXED_KEYS = new Map<string, Command>([
  ['Enter', 'confirm'],
  ['Escape', 'back'],
]);

/** Only presses count, never which keys are down, so no key can stick when focus leaves. */
export function listenToKeyboard(controls: Controls): void {
  window.addEventListener('keydown', (event) => {
    controls.gesture();
    if (!isForTheGame(event)) return;
    if (steer(event, controls) || command(event, controls)) event.preventDefault();
  });
}

/** Browser shortcuts, typing, and Space on a control belong to the browser. Escape leaves a field. */
function isForTheGame(event: KeyboardEvent): boolean {
  if (hasModifier(event) || event.defaultPrevented) return false;
  if (event.key === ' ' && isOn(event, 'button, select, input, summary')) return false;
  return event.key === 'Escape' || !isTextField(event.target);
}

/** Shift doesn't count, since it makes no browser shortcut. */
export function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

function isOn({ target }: KeyboardEvent, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

function steer(event: KeyboardEvent, controls: Controls): boolean {
  // By name, because the number pad's arrows have other codes.
  const arrow = directionNamed(event.key.replace('Arrow', '').toLowerCase());
  const direction = arrow ?? directionNamed(actionOf(event) ?? '');
  if (direction === undefined) return false;
  // A key still held from the game must not spin through a menu, or Enter would press anything.
  const isHeldOver = event.repeat && isOn(event, '.screen button');
  if (!isHeldOver) controls.steer(direction, arrow === undefined ? 'wasd' : 'arrows');
  return true;
}

function command(event: KeyboardEvent, controls: Controls): boolean {
  const action = actionOf(event);
  const found = action === 'pause' || action === 'mute' ? action : FIXED_KEYS.get(event.key);
  // Space would scroll the page.
  if (!found) return event.key === ' ';
  if (event.repeat) return true;
  if (found === 'confirm' && isOn(event, 'button, a, summary')) return false;
  controls.command(found);
  return true;
}
