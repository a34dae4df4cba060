// Steering by touch: swipes, and the pad on the screen.
import { type Direction, DIRECTION_NAMES } from '../../maze/direction';
import { build } from '../dom';
import { type Controls, directionOf } from './controls';

/** How far a finger moves, in CSS pixels, before it counts as a swipe. */
const SWIPE_DISTANCE = 14;

/** Calls back on a device that has a touch screen: at once if that is known, or after a first tap. */
export function detectTouch(root: HTMLElement, signal: AbortSignal, found: () => void): void {
  if (matchMedia('(pointer: coarse)').matches) found();
  // It waits for the `click` that ends a tap, so that the layout doesn't shift under the finger.
  const check = (event: Event): unknown =>
    (event as PointerEvent).pointerType === 'touch' && found();
  root.addEventListener('click', check, { signal });
}

/** A swipe counts as soon as it is long enough, and the same touch can go on to make another. */
export function listenForSwipes(surface: HTMLElement, controls: Controls): void {
  let anchor: PointerEvent | null = null;
  surface.onpointerdown = (event) => {
    anchor = event.pointerType === 'mouse' ? null : event;
  };
  surface.onpointermove = (event) => {
    if (anchor?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return;
    anchor = event;
    controls.steer(directionOf(dx, dy), 'touch');
  };
}

/** Builds the pad on the screen, which only a touch device shows. */
export function buildDpad(): HTMLElement {
  const arrows = DIRECTION_NAMES.map((name) => build('span', { 'data-direction': name }));
  return build('div', { id: 'dpad', 'aria-hidden': 'true' }, ...arrows);
}

/**
 * The pad's whole disc takes presses, and a thumb can slide round it without lifting.
 * This returns a function that presses the held direction again.
 */
export function listenToDpad(pad: HTMLElement, controls: Controls): () => void {
  let pressed: Direction | null = null;
  const steer = (): void => {
    if (pressed !== null) controls.steer(pressed, 'touch');
  };
  const hold = (direction: Direction | null): void => {
    pressed = direction;
    for (const arrow of pad.querySelectorAll<HTMLElement>('[data-direction]')) {
      const isPressed =
        direction !== null && arrow.dataset.direction === DIRECTION_NAMES[direction];
      arrow.classList.toggle('pressed', isPressed);
    }
    steer();
  };
  pad.onpointerdown = pad.onpointermove = (event) => {
    // A press on the pad must not count as a swipe too.
    event.stopPropagation();
    if (event.buttons === 0) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [dx, dy] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const direction = directionOf(dx, dy);
    if (direction !== pressed && Math.hypot(dx, dy) >= width / 12) hold(direction);
  };
  pad.onpointerup = pad.onpointerleave = () => hold(null);
  return steer;
}
