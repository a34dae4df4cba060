import { isTextField } from '../../play/dom';

const PAUSE_MS = 1000;

/**
 * Splits typing in an element's fields into undo steps. A pause, a caret move or a replaced
 * selection starts a new one, and a paste, a cut or a drop is a step of its own.
 */
export function splitTypingIntoSteps(root: HTMLElement, endStep: () => void): void {
  let last = { caret: null as number | null, time: 0 };
  const isTransfer = (event: Event): boolean =>
    /Paste|Cut|Drop|Drag/.test((event as InputEvent).inputType);
  root.addEventListener('beforeinput', (event) => {
    const { target } = event;
    if (!isTextField(target)) return;
    const isAtCaret = target.selectionStart === last.caret && target.selectionEnd === last.caret;
    if (!isAtCaret || performance.now() - last.time >= PAUSE_MS || isTransfer(event)) endStep();
  });
  root.addEventListener('input', (event) => {
    const { target } = event;
    if (isTextField(target)) last = { caret: target.selectionEnd, time: performance.now() };
    if (isTransfer(event)) endStep();
  });
  root.addEventListener('focusout', endStep);
}
