import { type Direction, DOWN, LEFT, RIGHT, UP } from '../maze/direction';
import { isTextField } from '../play/dom';
import type { KeyBindings } from '../play/input/bindings';
import { labelKeyCaps } from './key-caps';
import { addPickerArrows, stepPicker } from './picker';
import { spellWithPad } from './spelling';

const CONTROLS = ':is(button, select, input, a[href]):not(:disabled)';

/** Shows one `.screen` at a time, and lets four directions and one button work its controls. */
export class Screens {
  private current: HTMLElement | null = null;
  private readonly lastFocus = new WeakMap<HTMLElement, HTMLElement>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly keys: KeyBindings,
  ) {}

  get isOpen(): boolean {
    return this.current !== null;
  }

  /** Focuses a control: the one given, or else the screen's main button. */
  show(screen: HTMLElement, focus = screen.querySelector<HTMLElement>('.primary')): void {
    this.close();
    this.current = screen;
    addPickerArrows(screen);
    labelKeyCaps(screen, this.keys);
    this.parent.append(screen);
    focus?.focus();
  }

  /** As `show`, with the focus where it was when the screen closed. */
  showAgain(screen: HTMLElement): void {
    const focus = this.lastFocus.get(screen);
    this.show(screen, focus && screen.contains(focus) ? focus : undefined);
  }

  /** Leaves the keys to the game. */
  close(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement) {
      if (this.current) this.lastFocus.set(this.current, focused);
      focused.blur();
    }
    this.current?.remove();
    this.current = null;
  }

  navigate(direction: Direction): void {
    const focused = document.activeElement;
    const step = direction === UP || direction === LEFT ? -1 : 1;
    const sideways = direction === LEFT || direction === RIGHT;
    if (sideways && focused instanceof HTMLSelectElement) return stepPicker(focused, step);
    if (isTextField(focused) && spellWithPad(focused, direction)) return;

    const controls = [...(this.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(
      (control) => control.getClientRects().length > 0,
    );
    const at = controls.findIndex((control) => control === focused);
    const first = direction === DOWN ? 0 : -1;
    controls.at(at < 0 ? first : (at + step) % controls.length)?.focus();
  }

  /** Presses the focused control, or else the screen's main button. */
  confirm(): void {
    const focused = document.activeElement;
    if (isTextField(focused)) focused.form?.requestSubmit();
    else if (focused instanceof HTMLElement && focused.matches('button, input, a')) focused.click();
    else this.current?.querySelector<HTMLElement>('.primary')?.click();
  }
}
