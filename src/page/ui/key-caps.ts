import { element } from '../../play/dom';
import type { Action, KeyBindings } from '../../play/input/bindings';

/** A hint that shows an action's key. Its text comes from `labelKeyCaps`. */
export function keyCap(action: Action): HTMLElement {
  const cap = element('kbd');
  cap.dataset.key = action;
  return cap;
}

/** Writes the player's keys into every `<kbd data-key>` inside an element. */
export function labelKeyCaps(root: HTMLElement, keys: KeyBindings): void {
  for (const cap of root.querySelectorAll<HTMLElement>('[data-key]')) {
    cap.textContent = keys.labelOf(cap.dataset.key as Action | 'steer');
  }
}
