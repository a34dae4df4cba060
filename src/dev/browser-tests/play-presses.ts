import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { toTicks } from '../../engine/units';
import type { Direction } from '../../maze/direction';
import { runTicks } from './fake-clock';

/** A press that the game takes on this tick. Tick 0 is the first after the opening ready pause. */
export interface Press {
  tick: number;
  direction: Direction;
}

/** Playing again after a loss has a ready pause of one second. */
export const RETRY_OPENING_TICKS = toTicks(1);

const KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'];

/**
 * Starts a game with Enter on a page under `freezeTime`, and types each press on its tick.
 * It stops when `lastTick` has run, and returns a function that plays on to a later one.
 */
export async function playPresses(
  page: Page,
  presses: readonly Press[],
  lastTick = presses.at(-1)?.tick ?? -1,
  openingTicks = OPENING_TICKS,
) {
  let done = -1 - openingTicks;
  async function playTo(last: number) {
    const due = presses.filter(({ tick }) => tick > done && tick <= last);
    for (const { tick, direction } of due) {
      await runTicks(page, tick - 1 - done);
      done = tick - 1;
      await page.keyboard.press(KEYS[direction]);
    }
    await runTicks(page, last - done);
    done = last;
  }
  await page.keyboard.press('Enter');
  await playTo(lastTick);
  return playTo;
}
