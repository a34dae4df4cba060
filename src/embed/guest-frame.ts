import { build } from '../play/dom';

export interface FrameListener {
  onClick(): void;
  onFocusChange(): void;
}

/** The box in the element's shadow root that holds the game. It hears clicks and the focus. */
export class GuestFrame {
  readonly element = build('div', { id: 'frame', tabindex: '-1', role: 'group' });
  hasFocus = false;

  constructor(
    private readonly shadow: ShadowRoot,
    listener: FrameListener,
  ) {
    const frame = this.element;
    const setFocused = (hasFocus: boolean): void => {
      this.hasFocus = hasFocus;
      listener.onFocusChange();
    };
    // This listener captures, so that a click on the pause button doesn't pause and then resume.
    frame.addEventListener('click', () => listener.onClick(), { capture: true });
    frame.addEventListener('focusout', ({ relatedTarget }) => {
      setFocused(frame.contains(relatedTarget as Node | null));
    });
    frame.addEventListener('focusin', () => setFocused(true));
    shadow.append(frame);
  }

  takeFocus(): void {
    this.element.focus({ preventScroll: true });
  }

  /** If the button has the focus, this moves it to the frame. Hiding the button would lose it. */
  keepFocus(): void {
    if (this.shadow.activeElement) this.takeFocus();
  }

  /** Tells a screen reader the game's name, if it has one. */
  setName(name = 'Gridchomp'): void {
    this.element.setAttribute('aria-label', `${name}, a maze game`);
  }
}
