import { gameHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { finishedGame } from '../testing/finished-games';
import { audit, auditLayout, holdClock, tabTo, wind } from './audit';
import { press } from './editor-page';
import { PHONE } from './frozen-site';
import { useSite } from './harness';
import { SNACKS } from './small-games';

const openSite = useSite();

describe.each([
  ['a phone', PHONE, audit],
  ['a phone on its side', { ...PHONE, viewport: { width: 640, height: 360 } }, auditLayout],
  ['a desktop', {}, auditLayout],
])('on %s, axe finds nothing and nothing overlaps', (_, device, check) => {
  const open = async (address: string) =>
    (await openSite(address, { before: holdClock, ...device })).page;

  test('in the gallery, a victory, the scores and More', async () => {
    const page = await open(gameHash(SNACKS));
    await page.waitForSelector('#pack-title:text("Snacks")');
    await tabTo(page, '#open-mazes');
    await check(page, '#gallery');
    await tabTo(page, '#maze-1');
    await wind(page, 900);
    await check(page, '#end.victory');
    // The first Escape only leaves the field of the initials.
    await press(page, 'Escape Escape Escape');
    await tabTo(page, '#open-scores');
    await check(page, '#scores');
    await press(page, 'Escape');
    await tabTo(page, '#open-more');
    await check(page, '#more');
  });

  test("on the day's title and end screen", async () => {
    const page = await open('?daily');
    await check(page, '#title .week');
    await press(page, 'Enter');
    while (!(await page.isVisible('#end'))) await wind(page, 600);
    await check(page, '#end .week');
  });

  test('in a challenge, from its link to its verdict', async () => {
    const page = await open(
      challengeHash(await replayHash(finishedGame(0, { pack: SNACKS })), 'ANN'),
    );
    await check(page, '#challenge');
    await press(page, 'Enter');
    await check(page, '#rival-goal');
    await wind(page, 900);
    await check(page, '#verdict');
  });
});
