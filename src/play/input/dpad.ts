import { type Direction, DIRECTION_NAMES } from '../../maze/direction';
import { type Controls, directionOf } from './controls';

/**
 * The on-screen pad. The whole disc is live, and a thumb can slide round it without lifting.
 * Returns a way to press again the direction that is held.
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
    // Otherwise this would count as a swipe too.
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
