// Links that would take hours to work through. The clock is real here, since turns end by it.
import type { Page } from 'playwright-core';
import { Game } from '../../engine/game';
import type { Level } from '../../engine/level';
import { repeated } from '../../engine/setup';
import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { MAX_TICKS } from '../../formats/replay/faults';
import { resultOf } from '../../formats/replay/replay';
import { hashOf } from '../../formats/replay/replay-link';
import { hunt } from '../../rules/hunt';
import { useSite } from './harness';
import { phaseOf } from './on-show';

const open = useSite();

const WALL = '#'.repeat(128);
const row = (start: string) => `${start.padEnd(127)}#`;
/** The eater waits behind a gate for good, while each ghost searches the whole field at every cell. */
const FIELD: Level = {
  version: 1,
  behaviours: { hunting: 'shortest-path' },
  ghosts: Array.from({ length: 16 }, (_, n) => ({
    id: `g${n}`,
    personality: 'wanderer',
    speed: 3,
  })),
  map: [WALL, row('#P.aA'), row('#####'), ...Array(123).fill(row('#')), row('#G'), WALL],
};

function endlessReplay() {
  const setup = { rules: hunt, pack: repeated(FIELD), startLevel: 1, seed: 1 };
  const result = resultOf(new Game(setup));
  return hashOf({ setup, inputs: [], lastTick: MAX_TICKS - 1, assisted: false, result });
}

const showsProgress = (page: Page) =>
  page.waitForFunction(
    () => document.querySelector<HTMLProgressElement>('#waiting progress')?.value,
  );

test('a challenge of four heavy hours shows its progress, and Cancel leaves a working title', async () => {
  const { page, errors } = await open(challengeHash(endlessReplay(), 'ANN'));
  await showsProgress(page);
  // Someone who presses Enter to play hasn't asked to give up.
  await page.keyboard.press('Enter');
  expect(await page.isVisible('#waiting')).toBe(true);
  await page.click('#cancel-waiting');
  expect([await page.isVisible('#waiting'), await phaseOf(page)]).toEqual([false, 'title']);
  await page.keyboard.press('Enter');
  await page.waitForSelector('[data-phase=playing]');
  expect(errors).toEqual([]);
});

test('a jump to the end of that replay can be stopped, and Back leaves Beat it', async () => {
  const { page, errors } = await open();
  await page.goto(page.url() + endlessReplay());
  await page.waitForSelector('#replay-bar');
  await page.keyboard.press('End');
  expect(await page.innerText('.replay-caption')).toBe('Skipping ahead: 0%');
  await page.click('#replay-toggle');
  expect(await page.innerText('.replay-caption')).toBe('Hunt replay');
  await page.click('#replay-beat');
  await showsProgress(page);
  await page.goBack();
  await page.waitForSelector('#title');
  expect([await page.isVisible('#waiting'), errors]).toEqual([false, []]);
});

async function openFields(query = '') {
  const link = gameHash({ version: 1, title: 'Fields', levels: Array(50).fill(FIELD) });
  return open(query + link, {
    before: async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    },
  });
}

test('the editor shows its progress through fifty large mazes, and stays open after Escape', async () => {
  const { page, errors } = await openFields('?edit');
  await page.waitForSelector('[data-phase=editing]');
  await showsProgress(page);
  // Behind the dialog, this key would start a playtest.
  await page.keyboard.press('t');
  await page.keyboard.press('Escape');
  expect([await page.isVisible('#waiting'), await phaseOf(page)]).toEqual([false, 'editing']);
  expect([await page.locator('#pack-levels li').count(), errors]).toEqual([0, []]);
});

test('Escape stops the reading of fifty large mazes, and nothing is collected', async () => {
  const { page, errors } = await openFields();
  await showsProgress(page);
  await page.keyboard.press('Escape');
  expect(await page.isVisible('#waiting')).toBe(false);
  expect(await page.textContent('#pack-title')).not.toBe('Fields');
  expect([await page.evaluate(() => 'gridchomp.collection' in localStorage), errors]).toEqual([
    false,
    [],
  ]);
});
