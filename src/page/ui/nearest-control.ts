import { minBy } from 'lodash-es';
import { type Direction, STEP_X, STEP_Y } from '../../maze/direction';

/** A control's distance to the side counts this many times as much as its distance ahead. */
const ASIDE_WEIGHT = 3;

/** The control that a direction leads to, on a screen that is laid out as a grid. */
export function nearestControl(
  screen: HTMLElement,
  from: Element,
  direction: Direction,
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const [dx, dy] = [STEP_X[direction], STEP_Y[direction]];
  const gap = (a0: number, a1: number, b0: number, b1: number): number =>
    Math.max(b0 - a1, a0 - b1);
  const ways = [...screen.querySelectorAll<HTMLElement>(':is(button, select):enabled')].map(
    (control) => {
      const there = control.getBoundingClientRect();
      const across = gap(here.left, here.right, there.left, there.right);
      const down = gap(here.top, here.bottom, there.top, there.bottom);
      const [ahead, aside] = dx ? [across, down] : [down, across];
      const isThatWay = ahead > -1 && (there.x - here.x) * dx + (there.y - here.y) * dy > 0;
      const cost = ahead + ASIDE_WEIGHT * Math.max(0, aside);
      return {
        control,
        cost: isThatWay && there.width > 0 && !isScrolledAway(control, from) ? cost : undefined,
      };
    },
  );
  return minBy(ways, 'cost')?.control;
}

/** What a `.scroller` has scrolled out of sight can be reached only from inside it. */
function isScrolledAway(control: Element, from: Element): boolean {
  const scroller = control.closest('.scroller');
  if (!scroller || scroller.contains(from)) return false;
  const [box, view] = [control.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return x < view.left || x > view.right || y < view.top || y > view.bottom;
}
