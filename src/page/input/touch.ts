import { type Direction, DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { byId } from '../dom';
import type { Controls } from './controls';

/** How far a finger moves, in CSS pixels, before it counts as a swipe. */
const SWIPE_DISTANCE = 14;

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

export function listenToTouch(controls: Controls): void {
  const showTouchControls = (): void => document.body.classList.add('touch');
  if (matchMedia('(pointer: coarse)').matches) showTouchControls();
  window.addEventListener('pointerup', () => controls.gesture());
  // Not until the tap is over, or the layout would shift under the finger.
  window.addEventListener('click', (event) => {
    if ((event as PointerEvent).pointerType === 'touch') showTouchControls();
  });
  listenForSwipes(byId('cabinet'), controls);
  listenToPad(byId('dpad'), controls);
}

/** A swipe counts as soon as it is long enough, and the same touch can go on to make another. */
function listenForSwipes(surface: HTMLElement, controls: Controls): void {
  let anchor: PointerEvent | null = null;
  surface.addEventListener('pointerdown', (event) => {
    anchor = event.pointerType === 'mouse' ? null : event;
  });
  surface.addEventListener('pointermove', (event) => {
    if (anchor?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    if (Math.hypot(dx, dy) < SWIPE_DISTANCE) return;
    anchor = event;
    controls.steer(directionOf(dx, dy), 'touch');
  });
}

/** The whole disc is live, and a thumb can slide round it without lifting. */
function listenToPad(pad: HTMLElement, controls: Controls): void {
  let pressed: Direction | null = null;
  const show = (direction: Direction | null): void => {
    pressed = direction;
    for (const arrow of pad.querySelectorAll<HTMLElement>('[data-direction]')) {
      const isPressed =
        direction !== null && arrow.dataset.direction === DIRECTION_NAMES[direction];
      arrow.classList.toggle('pressed', isPressed);
    }
  };
  const press = (event: PointerEvent): void => {
    event.stopPropagation();
    if (event.buttons === 0) return;
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [dx, dy] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const direction = directionOf(dx, dy);
    if (direction === pressed || Math.hypot(dx, dy) < width / 12) return;
    show(direction);
    controls.steer(direction, 'touch');
  };
  pad.addEventListener('pointerdown', press);
  pad.addEventListener('pointermove', press);
  for (const end of ['pointerup', 'pointerleave']) pad.addEventListener(end, () => show(null));
}
