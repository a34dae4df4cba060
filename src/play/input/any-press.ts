import { isTextField } from '../dom';
import type { KeyBindings } from './bindings';
import { hasModifier } from './keyboard';

/** Keys that move the focus, pause, or belong to the browser or a screen reader. */
const OTHERS_KEYS = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|Insert|F\d+)$/;

/**
 * Hears "any key, or a tap". It hears a press before the game acts on it, so the press that starts
 * or resumes a game can't also dismiss the level's message.
 */
export function listenForAnyPress(
  keyTarget: GlobalEventHandlers,
  surface: HTMLElement,
  keys: KeyBindings,
  pressed: () => void,
  signal: AbortSignal,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    const action = keys.actionOf(event);
    if (event.repeat || hasModifier(event) || isTextField(event.target)) return;
    if (action !== 'pause' && action !== 'mute' && !OTHERS_KEYS.test(event.key)) pressed();
  };
  const pointerDown = ({ button, target }: PointerEvent): void => {
    if (button === 0 && !(target as Element).closest('button')) pressed();
  };
  keyTarget.addEventListener('keydown', keyDown, { signal, capture: true });
  surface.addEventListener('pointerdown', pointerDown, { signal, capture: true });
}
