import { packHash } from '../../formats/game-link';
import { challengeHash } from '../../formats/replay/challenge-link';
import { replayHash } from '../../formats/replay/replay-link';
import { finishedGame } from '../testing/finished-games';
import { audit, holdClock, tabTo, wind } from './audit';
import { press } from './editor-page';
import { PHONE } from './frozen-site';
import { useSite } from './harness';
import { SNACKS } from './small-games';

const openSite = useSite();

describe.each([
  ['a desktop', {}],
  ['a phone', PHONE],
  ['a phone on its side', { ...PHONE, viewport: { width: 640, height: 360 } }],
])('on %s, axe finds nothing and nothing overlaps', (_, device) => {
  const open = async (address: string) =>
    (await openSite(address, { before: holdClock, ...device })).page;

  test('in the gallery, a victory, the scores and More', async () => {
    const page = await open(packHash(SNACKS));
    await page.waitForSelector('#pack-title:text("Snacks")');
    await tabTo(page, '#open-mazes');
    await audit(page, '#gallery');
    await tabTo(page, '#maze-1');
    await wind(page, 900);
    await audit(page, '#end.victory');
    await press(page, 'Escape Escape');
    await tabTo(page, '#open-scores');
    await audit(page, '#scores');
    await press(page, 'Escape');
    await tabTo(page, '#open-more');
    await audit(page, '#more');
  });

  test("on the day's title and end screen", async () => {
    const page = await open('?daily');
    await audit(page, '#title .week');
    await press(page, 'Enter');
    while (!(await page.isVisible('#end'))) await wind(page, 600);
    await audit(page, '#end .week');
  });

  test('in a challenge, from its link to its verdict', async () => {
    const page = await open(
      challengeHash(await replayHash(finishedGame(0, { pack: SNACKS })), 'ANN'),
    );
    await audit(page, '#challenge');
    await press(page, 'Enter');
    await audit(page, '#rival-goal');
    await wind(page, 900);
    await audit(page, '#verdict');
  });
});
