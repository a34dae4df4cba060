// Games that are over in seconds, for tests of what follows a game.
import type { Page } from 'playwright-core';
import { runTicks } from './fake-clock';
import { appears } from './menus';
import { phaseOf } from './on-show';

/** The eater starts off to the left, so each maze clears by itself, away from its fruit. */
export const SNACKS = {
  version: 1,
  title: 'Snacks',
  levels: [
    { version: 1, name: 'Crumb', map: ['##########', '#..P   FG#', '##########'] },
    { version: 1, name: 'Slice', map: ['##########', '#...P  FG#', '##########'] },
    { version: 1, name: 'Loaf', map: ['##########', '#....P FG#', '##########'] },
  ],
} as const;

/** Runs a frozen page until its game is in a phase. */
export async function runUntil(page: Page, ...phases: string[]) {
  for (let turns = 0; !phases.includes((await phaseOf(page))!); turns++) {
    if (turns === 500) throw new Error(`Never ${phases.join(' or ')}`);
    await runTicks(page, 30);
  }
}

/** Lets the game end, and waits until its end screen takes steering keys and taps. */
export async function runToEnd(page: Page) {
  await runUntil(page, 'won', 'lost');
  await appears(page, '#end');
  await runTicks(page, 60);
}

export async function quit(page: Page) {
  await page.keyboard.press('p');
  await page.click('#quit');
}
