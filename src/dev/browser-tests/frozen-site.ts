import type { Page } from 'playwright-core';
import { TICKS_PER_SECOND } from '../../engine/units';
import { freezeTime, runTicks } from './fake-clock';
import { useSite, type Visit, type VisitOptions } from './harness';
import { appears } from './menus';
import { playPresses } from './play-presses';
import { playUntil } from './paths';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Works like `useSite`, but freezes time and fixes the seed. Any error on the page fails the test.
 */
export function useFrozenSite() {
  const open = useSite();
  const visits: Visit[] = [];
  afterEach(() => expect(visits.splice(0).flatMap(({ errors }) => errors)).toEqual([]));
  return async (address = '?seed=1', options: VisitOptions & { timerMs?: number } = {}) => {
    const { before, timerMs, ...rest } = options;
    const visit = await open(address, {
      viewport: { width: 800, height: 600 },
      ...rest,
      before: async (page) => {
        await freezeTime(page, timerMs);
        await before?.(page);
      },
    });
    visits.push(visit);
    return visit;
  };
}

/** Returns the seeded game as it ends when nobody steers. */
export const idleGame = () => playUntil([], (game) => game.isOver);

export async function loseGame(page: Page) {
  await playPresses(page, [], idleGame().state.tick);
  await appears(page, '#end');
}

/**
 * Waits out the first second of the end screen, in which it ignores taps and steering keys. Those
 * include the letters A, S, D and W.
 */
export const letSteeringDieDown = (page: Page) => runTicks(page, TICKS_PER_SECOND);

export const loseFocus = (page: Page) => page.evaluate(() => dispatchEvent(new Event('blur')));
