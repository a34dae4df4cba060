import { ownPack } from '../../engine/setup';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { blitz } from '../../rules/blitz';
import { runTicks } from './fake-clock';
import { useFrozenSite } from './frozen-site';
import { appears, openGallery } from './menus';
import { phaseOf } from './on-show';

const open = useFrozenSite();
const RULE = /Clear a half, then eat the fruit/;

test('a mode says its rule on each screen that starts it, and again as it starts, with no press more', async () => {
  const { page } = await open('?rules=blitz&pack=classic');
  expect(await page.innerText('#title .mode-rule')).toMatch(RULE);
  await openGallery(page);
  expect(await page.innerText('#gallery .mode-rule')).toMatch(RULE);
  await page.keyboard.press('Enter');
  expect(await page.textContent('#announcer')).toMatch(RULE);
  await runTicks(page, 150);
  expect([await phaseOf(page), await page.innerText('#goal-banner')]).toEqual([
    'playing',
    expect.stringMatching(RULE),
  ]);
  await runTicks(page, 90);
  expect(await page.isVisible('#goal-banner')).toBe(false);
  await page.keyboard.press('p');
  expect(await page.innerText('#pause-goal')).toMatch(RULE);

  const setup = { rules: blitz, pack: ownPack(blitz), startLevel: 1, seed: 1 };
  const recording = { setup, inputs: [], lastTick: 60, assisted: false };
  const friend = await open(challengeHash(await replayHash(recording), 'ANN'));
  await appears(friend.page, '#challenge');
  expect(await friend.page.innerText('#challenge .mode-rule')).toMatch(RULE);
});
