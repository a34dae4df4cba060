import { isTextField } from '../../play/dom';
import { isComposing } from '../../play/input/keyboard';
import { settings } from '../storage/settings';
import type { Editor } from './editor';
import { pastePack } from './panes/source-pane';

const TYPING_PAUSE_MS = 1000;

/** Hears the editor's shortcuts, the clipboard and typing, until the signal aborts. */
export function listenToKeys(
  { workspace, map, opener, playtest }: Editor,
  signal: AbortSignal,
): void {
  const isInDialog = (): boolean => opener.dialogs.some((dialog) => dialog.isOpen);

  const withControl = ({ key, shiftKey, target }: KeyboardEvent): boolean => {
    const name = key.toLowerCase();
    if (!['enter', 'z', 'y'].includes(name)) return false;
    // A number that is still being typed takes effect first, as it would on a click of the button.
    if (isTextField(target) && target.type === 'number') {
      target.blur();
      target.focus();
    }
    if (name === 'enter') playtest();
    else map.travel(name === 'z' && !shiftKey ? 'undo' : 'redo');
    return true;
  };
  const alone = (event: KeyboardEvent): boolean => {
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (isTyping || !settings.get().editorShortcuts) return false;
    if (event.key.toLowerCase() !== 't') return map.pressKey(event);
    playtest();
    return true;
  };
  const keyDown = (event: KeyboardEvent): void => {
    // The game must not hear the keys: it would take the arrows, and Escape would leave the editor.
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey || isComposing(event) || isInDialog()) return;
    if (event.ctrlKey || event.metaKey ? withControl(event) : alone(event)) event.preventDefault();
  };
  // Undo in a field's context menu would use the field's own history, which isn't the draft's.
  const beforeInput = (event: InputEvent): void => {
    if (!event.inputType.startsWith('history') || isInDialog()) return;
    event.preventDefault();
    map.travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  };
  const copy = (event: ClipboardEvent): void => {
    if (!isTextField(event.target) && !isInDialog()) map.copyTo(event);
  };
  const paste = (event: ClipboardEvent): void => {
    if (map.pasteFrom(event) || pastePack(workspace.draft, event)) return;
    opener.importer.takeTransfer(event, event.clipboardData);
  };
  splitTypingIntoSteps(() => workspace.draft.endGesture(), signal);
  document.addEventListener('keydown', keyDown, { signal });
  document.addEventListener('beforeinput', beforeInput, { signal });
  document.addEventListener('copy', copy, { signal });
  document.addEventListener('cut', copy, { signal });
  document.addEventListener('paste', paste, { signal });
}

/**
 * A pause, a caret move or a replaced selection starts a new undo step. A paste, a cut or a drop
 * is a step of its own.
 */
function splitTypingIntoSteps(endStep: () => void, signal: AbortSignal): void {
  let last = { caret: null as number | null, time: 0 };
  const isTransfer = (event: Event): boolean =>
    /Paste|Cut|Drop|Drag/.test((event as InputEvent).inputType);
  const before = (event: InputEvent): void => {
    const { target } = event;
    if (!isTextField(target)) return;
    const isAtCaret = target.selectionStart === last.caret && target.selectionEnd === last.caret;
    const hasPaused = performance.now() - last.time >= TYPING_PAUSE_MS;
    if (!isAtCaret || hasPaused || isTransfer(event)) endStep();
  };
  const after = (event: Event): void => {
    const { target } = event;
    if (isTextField(target)) last = { caret: target.selectionEnd, time: performance.now() };
    if (isTransfer(event)) endStep();
  };
  document.addEventListener('beforeinput', before, { signal });
  document.addEventListener('input', after, { signal });
  document.addEventListener('focusout', endStep, { signal });
}
