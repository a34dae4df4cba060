import { isTextField } from '../../play/dom';
import { isComposing } from '../../play/input/keyboard';
import { settings } from '../storage/settings';

export interface Shortcuts {
  isInDialog(): boolean;
  playtest(): void;
  travel(way: 'undo' | 'redo'): void;
  /** Picks the brush or tool of a key. False if the key is none. */
  pickByKey(event: KeyboardEvent): boolean;
  /** Handles a copy or a cut. */
  copy(event: ClipboardEvent): void;
  paste(event: ClipboardEvent): void;
}

/** Hears the editor's keys and the clipboard, until the signal aborts. */
export function listenForShortcuts(signal: AbortSignal, shortcuts: Shortcuts): void {
  const keyDown = (event: KeyboardEvent): void => {
    // The game's own keys would take the arrows from the editor's controls.
    event.stopPropagation();
    if (event.defaultPrevented || event.altKey || isComposing(event) || shortcuts.isInDialog()) {
      return;
    }
    const isTaken =
      event.ctrlKey || event.metaKey ? withControl(event, shortcuts) : alone(event, shortcuts);
    if (isTaken) event.preventDefault();
  };
  // A field's own history, as its context menu offers it, would disagree with the draft's.
  const beforeInput = (event: InputEvent): void => {
    if (!event.inputType.startsWith('history') || shortcuts.isInDialog()) return;
    event.preventDefault();
    shortcuts.travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  };
  const copy = (event: ClipboardEvent): void => {
    if (!isTextField(event.target) && !shortcuts.isInDialog()) shortcuts.copy(event);
  };
  document.addEventListener('keydown', keyDown, { signal });
  document.addEventListener('beforeinput', beforeInput, { signal });
  document.addEventListener('copy', copy, { signal });
  document.addEventListener('cut', copy, { signal });
  document.addEventListener('paste', shortcuts.paste, { signal });
}

function withControl(event: KeyboardEvent, shortcuts: Shortcuts): boolean {
  const key = event.key.toLowerCase();
  if (!['enter', 'z', 'y'].includes(key)) return false;
  // As a click on the button would, this first has a number that is still being typed take effect.
  if (isTextField(event.target) && event.target.type === 'number') {
    event.target.blur();
    event.target.focus();
  }
  if (key === 'enter') shortcuts.playtest();
  else shortcuts.travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
  return true;
}

function alone(event: KeyboardEvent, shortcuts: Shortcuts): boolean {
  const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
  if (isTyping || !settings.get().editorShortcuts) return false;
  if (event.key.toLowerCase() !== 't') return shortcuts.pickByKey(event);
  shortcuts.playtest();
  return true;
}
