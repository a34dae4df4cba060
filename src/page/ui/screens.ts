import { render, type TemplateResult } from 'lit-html';
import { type Direction, directionNamed, DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { element, isTextField } from '../../play/dom';
import type { KeyBindings } from '../../play/input/bindings';
import { stepPicker } from './picker';
import { spellWithPad } from './spelling';

const CONTROLS = ':is(button, select, input, a[href]):not(:disabled)';

/** Long enough for a player to notice that the game has stopped, and to take their thumb off. */
const STEERING_DIES_DOWN_MS = 800;

/** Gives a screen's template, from its model as that is now. */
export type View = () => TemplateResult;

/** Shows one `.screen` at a time, and lets four directions and one button work its controls. */
export class Screens {
  private current: HTMLElement | null = null;
  private view: View | null = null;
  /** Each view is drawn in an element of its own, so a screen that is shown again is as it was left. */
  private readonly hosts = new WeakMap<View, HTMLElement>();
  private readonly lastFocus = new WeakMap<HTMLElement, HTMLElement>();
  /** The last press, if it was a mouse's or a finger's, and when it came. */
  private pointer: { type: string; at: number } | null = null;
  private ignoresSteeringUntil = 0;

  constructor(
    private readonly parent: HTMLElement,
    private readonly keys: KeyBindings,
  ) {
    const first = { capture: true };
    const notePointer = ({ pointerType: type }: PointerEvent): unknown =>
      (this.pointer = { type, at: performance.now() });
    window.addEventListener('pointerdown', notePointer, first);
    window.addEventListener('keydown', (event) => this.checkKey(event), first);
    parent.addEventListener('click', (event) => this.checkTap(event), first);
    parent.addEventListener('click', (event) => this.focusMainButtonAfter(event));
  }

  get isOpen(): boolean {
    return this.current !== null;
  }

  /** Focuses the control that is marked `autofocus`, or else the screen's main button. */
  show(view: View): void {
    this.close();
    const host = this.hosts.get(view) ?? element('div', 'screen-host');
    this.hosts.set(view, host);
    this.current = host;
    this.view = view;
    this.redraw();
    this.parent.append(host);
    (host.querySelector<HTMLElement>('[autofocus]') ?? this.mainButton)?.focus();
  }

  /** Returns to a screen. Someone who goes by keys or a gamepad finds the focus where they left it. */
  showAgain(view: View): void {
    this.show(view);
    this.focusMainButton();
    if (this.current && !this.pointer) this.lastFocus.get(this.current)?.focus();
  }

  /** Draws the open screen again. Call it whenever something that a screen shows has changed. */
  readonly redraw = (): void => {
    const { view, current } = this;
    if (!view || !current) return;
    const hadFocus = current.contains(document.activeElement);
    render(view(), current);
    // If the focused control is no longer on the screen, the keys would have nothing to work.
    if (hadFocus && !current.contains(document.activeElement)) this.focusMainButton();
  };

  focusMainButton(): void {
    this.mainButton?.focus();
  }

  /** Call it when a screen opens by itself, since the player may still be steering. */
  ignoreSteering(): void {
    this.ignoresSteeringUntil = performance.now() + STEERING_DIES_DOWN_MS;
  }

  /** Closes the open screen, so that the keys go to the game again. */
  close(): void {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement) {
      if (this.current) this.lastFocus.set(this.current, focused);
      focused.blur();
    }
    this.current?.remove();
    this.current = this.view = null;
    this.ignoresSteeringUntil = 0;
  }

  navigate(direction: Direction): void {
    if (performance.now() < this.ignoresSteeringUntil) return;
    this.pointer = null;
    const focused = document.activeElement;
    const step = direction === UP || direction === LEFT ? -1 : 1;
    if (isTextField(focused) && spellWithPad(focused, direction)) return;
    if (focused instanceof HTMLSelectElement && (direction === LEFT || direction === RIGHT)) {
      return stepPicker(focused, step);
    }

    const controls = [...(this.current?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(
      (control) => control.getClientRects().length > 0,
    );
    const at = controls.findIndex((control) => control === focused);
    const first = direction === DOWN ? 0 : -1;
    controls.at(at < 0 ? first : (at + step) % controls.length)?.focus();
  }

  /** Presses the focused control, or else the screen's main button. */
  confirm(): void {
    this.pointer = null;
    const focused = document.activeElement;
    if (isTextField(focused)) focused.form?.requestSubmit();
    else if (focused instanceof HTMLElement && focused.matches('button, input, a')) focused.click();
    else this.mainButton?.click();
  }

  private get mainButton(): HTMLElement | null | undefined {
    return this.current?.querySelector<HTMLElement>('.primary');
  }

  /** Steering keys are ignored at first. Any other key shows that the player has seen the screen. */
  private checkKey(event: KeyboardEvent): void {
    this.pointer = null;
    if (performance.now() >= this.ignoresSteeringUntil) return;
    const action = this.keys.actionOf(event) ?? event.key.replace('Arrow', '').toLowerCase();
    if (directionNamed(action) === undefined) this.ignoresSteeringUntil = 0;
    else event.preventDefault();
  }

  /** Ignores a tap that was meant for the D-pad, but lands on a screen that has just opened over it. */
  private checkTap(event: MouseEvent): void {
    const { pointer } = this;
    // A click with no detail comes from a key, a gamepad or a screen reader.
    if (
      event.detail === 0 ||
      pointer?.type !== 'touch' ||
      pointer.at >= this.ignoresSteeringUntil
    ) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** After a click, the focus returns to the button that says Enter, so that Enter presses that one. */
  private focusMainButtonAfter({ detail }: MouseEvent): void {
    if (detail === 0 || !(document.activeElement instanceof HTMLButtonElement)) return;
    const cap = this.current?.querySelector('.primary kbd');
    if (cap?.textContent === 'Enter') cap.parentElement?.focus({ preventScroll: true });
  }
}
