import { type Controls, directionOf } from './controls';

/** How far a finger moves, in CSS pixels, before it counts as a swipe. */
const SWIPE_DISTANCE = 14;

/** Calls back on a device that has a touch screen: at once if that is known, or after a first tap. */
export function detectTouch(root: HTMLElement, signal: AbortSignal, found: () => void): void {
  if (matchMedia('(pointer: coarse)').matches) found();
  // On `click`, which ends a tap, so that the layout doesn't shift under the finger.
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
