import { element } from '../dom';
import { type Action, labelOf } from './bindings';

/** Shows an action's key. `bindKeys` keeps it up to date. */
export function keyCap(action: Action): HTMLElement {
  const cap = element('kbd', '', labelOf(action));
  cap.dataset.key = action;
  return cap;
}
