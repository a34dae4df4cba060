import { type Direction, directionNamed, DOWN, LEFT, UP } from '../maze/direction';
import { isTextField } from '../play/dom';
import type { KeyBindings } from '../play/input/bindings';
import { labelKeyCaps } from './key-caps';

const CONTROLS = ':is(button, select, input, a[href]):not(:disabled)';

/** Long enough for a player to notice that the game has stopped, and to take their thumb off. */
const STEERING_DIES_DOWN_MS = 800;

/** Works pickers and text fields. */
export interface Fields {
  prepare(screen: HTMLElement): void;
  /** False leaves the press to move the focus. */
  take(focused: Element | null, direction: Direction): boolean;
}

/** Shows one `.screen` at a time, and lets four directions and one button work its controls. */
export class Screens {
  /** Only screens that load on demand have fields, so this comes with them. */
  fields?: Fields;
  private current: HTMLElement | null = null;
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

  /** Focuses a control: the one given, or else the screen's main button. */
  show(screen: HTMLElement, focus = screen.querySelector<HTMLElement>('.primary')): void {
    this.close();
    this.current = screen;
    this.fields?.prepare(screen);
    labelKeyCaps(screen, this.keys);
    this.parent.append(screen);
    focus?.focus();
  }

  /** As `show`. Someone who goes by keys or a gamepad finds the focus where they left it. */
  showAgain(screen: HTMLElement): void {
    const focus = !this.pointer && this.lastFocus.get(screen);
    this.show(screen, focus && screen.contains(focus) ? focus : undefined);
  }

  /** For a screen that has opened by itself, while the player may still be steering. */
  ignoreSteering(): void {
    this.ignoresSteeringUntil = performance.now() + STEERING_DIES_DOWN_MS;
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
    this.ignoresSteeringUntil = 0;
  }

  navigate(direction: Direction): void {
    if (performance.now() < this.ignoresSteeringUntil) return;
    this.pointer = null;
    const focused = document.activeElement;
    const step = direction === UP || direction === LEFT ? -1 : 1;
    if (this.fields?.take(focused, direction)) return;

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

  /** Any other key than a steering one shows that the player has seen the screen. */
  private checkKey(event: KeyboardEvent): void {
    this.pointer = null;
    if (performance.now() >= this.ignoresSteeringUntil) return;
    const action = this.keys.actionOf(event) ?? event.key.replace('Arrow', '').toLowerCase();
    if (directionNamed(action) === undefined) this.ignoresSteeringUntil = 0;
    else event.preventDefault();
  }

  /** A finger that was meant for the D-pad lands on whatever has opened over it. */
  private checkTap(event: MouseEvent): void {
    const { pointer } = this;
    if (pointer?.type !== 'touch' || pointer.at >= this.ignoresSteeringUntil) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** A clicked button would keep the focus, and Enter would press it and not the one that says Enter. */
  private focusMainButtonAfter({ detail }: MouseEvent): void {
    if (detail === 0 || !(document.activeElement instanceof HTMLButtonElement)) return;
    const cap = this.current?.querySelector('.primary kbd');
    if (cap?.textContent === 'Enter') cap.parentElement?.focus({ preventScroll: true });
  }
}
