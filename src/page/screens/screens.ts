import { type Direction, DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { isTextField } from '../dom';
import { spellWithPad } from './spelling';

const CONTROLS = ':is(button, select, input, a[href]):not(:disabled)';

/** Shows one `.screen` at a time, and lets four directions and one button work its controls. */
export class Screens {
  current: HTMLElement | null = document.querySelector('.screen:not([hidden])');
  /** Set while a screen lies over another: goes back to that one. */
  closeOver: (() => void) | null = null;

  constructor() {
    document.addEventListener('click', ({ target }) => {
      const step = target instanceof HTMLElement && target.dataset.step;
      const select = step && target.parentElement?.querySelector('select');
      if (select) stepSelect(select, Number(step));
    });
  }

  /** Null shows none, and leaves the keys to the game. */
  show(screen: HTMLElement | null, focus = screen?.querySelector<HTMLElement>('.primary')): void {
    if (this.current) this.current.hidden = true;
    this.current = screen;
    this.closeOver = null;
    if (screen) screen.hidden = false;
    if (focus) focus.focus();
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /** Shows a screen for a moment, without changing scene. Returns the way back. */
  showOver(screen: HTMLElement, focus: HTMLElement): () => void {
    const { current } = this;
    const { activeElement } = document;
    const opener = current?.contains(activeElement) ? (activeElement as HTMLElement) : undefined;
    this.show(screen, focus);
    return (this.closeOver = () => this.show(current, opener));
  }

  navigate(direction: Direction): void {
    const focused = document.activeElement;
    const step = direction === UP || direction === LEFT ? -1 : 1;
    const sideways = direction === LEFT || direction === RIGHT;
    if (sideways && focused instanceof HTMLSelectElement) return stepSelect(focused, step);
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

function stepSelect(select: HTMLSelectElement, step: number): void {
  if (select.length < 2) return;
  const next = select.selectedIndex + step;
  // A scale has ends: one step down from silence must not be full volume.
  if (select.matches('.scale') && !select.options[next]) return;
  select.selectedIndex = (next + select.length) % select.length;
  select.dispatchEvent(new Event('change', { bubbles: true }));
}
