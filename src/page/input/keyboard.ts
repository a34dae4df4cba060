import { DIRECTIONS } from '../../maze/direction';
import { isTextField } from '../dom';
import type { Command, Controls, Device } from './controls';

/** Up, left, down and right, by physical position, whatever the keyboard's layout prints there. */
const STEERING_KEYS: readonly (readonly [Device, readonly string[]])[] = [
  ['arrows', ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight']],
  ['wasd', ['KeyW', 'KeyA', 'KeyS', 'KeyD']],
];

const COMMAND_KEYS = new Map<string, Command>([
  ['enter', 'confirm'],
  ['escape', 'back'],
  ['p', 'pause'],
  ['m', 'mute'],
]);

/** Only presses count, never which keys are down, so no key can stick when focus leaves. */
export function listenToKeyboard(controls: Controls): void {
  window.addEventListener('keydown', (event) => {
    controls.gesture();
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || event.defaultPrevented || isTextField(event.target)) return;
    if (steer(event, controls) || command(event, controls)) event.preventDefault();
  });
}

function steer({ code, key, repeat, target }: KeyboardEvent, controls: Controls): boolean {
  // A key still held from the game must not spin through a menu, or Enter would press anything.
  const isHeldOver = repeat && target instanceof Element && target.matches('.screen button');
  for (const [device, codes] of STEERING_KEYS) {
    // The number pad's arrows have other codes but the same key names.
    const index = codes.indexOf(key.startsWith('Arrow') ? key : code);
    if (index < 0) continue;
    if (!isHeldOver) controls.steer(DIRECTIONS[index], device);
    return true;
  }
  return false;
}

function command({ code, key, repeat, target }: KeyboardEvent, controls: Controls): boolean {
  const isOn = (selector: string): boolean => target instanceof Element && target.matches(selector);
  if (key === ' ') return !isOn('button, select, input, summary');
  // P and M go by the letter, or by position on a keyboard that has no Latin letters.
  const name = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
  const found = COMMAND_KEYS.get(name.toLowerCase());
  if (!found) return false;
  if (repeat) return true;
  if (found === 'confirm' && isOn('button, a, summary')) return false;
  controls.command(found);
  return true;
}
