import { byId } from '../dom';
import { type Controls, directionOf } from './controls';

/** How far a finger moves, in CSS pixels, before it counts as a swipe. */
const SWIPE_DISTANCE = 14;

export function listenToTouch(controls: Controls): void {
  const showTouchControls = (): void => document.body.classList.add('touch');
  if (matchMedia('(pointer: coarse)').matches) showTouchControls();
  window.addEventListener('pointerup', () => controls.gesture());
  // Not until the tap is over, or the layout would shift under the finger.
  window.addEventListener('click', (event) => {
    if ((event as PointerEvent).pointerType === 'touch') showTouchControls();
  });
  listenForSwipes(byId('cabinet'), controls);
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
