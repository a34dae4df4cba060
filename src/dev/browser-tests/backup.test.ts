import { readFileSync } from 'node:fs';
import { mapValues, pick } from 'lodash-es';
import type { Page } from 'playwright-core';
import { audit, auditLayout, holdClock } from './audit';
import { save } from './editor-page';
import { useSite, type VisitOptions } from './harness';

const open = useSite();

const FROZEN = readFileSync('src/page/backup/fixtures/full-backup-v3.json', 'utf8');
const PROFILE: Record<string, object> = JSON.parse(FROZEN).parts;
const SIGN_IN = { version: 1, data: { 'https://example.test/': { token: 'secret' } } };

const asFile = (text: string) => ({
  name: 'a.json',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

async function browserWith(values: Record<string, object>, options?: VisitOptions) {
  const before = async (page: Page) => {
    await holdClock(page);
    await page.addInitScript(
      (texts) => {
        for (const name in texts) localStorage[`gridchomp.${name}`] ??= texts[name];
        navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
      },
      mapValues(values, (value) => JSON.stringify(value)),
    );
  };
  return open('', { ...options, before });
}

async function storedIn(page: Page) {
  const texts = await page.evaluate(
    (names) => names.map((name) => [name, localStorage.getItem(`gridchomp.${name}`)]),
    Object.keys(PROFILE),
  );
  return mapValues(Object.fromEntries(texts), (text) => JSON.parse(text));
}

async function openBackup(page: Page) {
  await page.click('#title-settings');
  await page.click('#open-backup');
  await page.waitForSelector('#backup');
}

const reports = (page: Page, text: string) => page.waitForSelector(`.report:has-text("${text}")`);

test('a full profile moves to a clean browser, and comes back with what was won there', async () => {
  const first = await browserWith({ ...PROFILE, sessions: SIGN_IN });
  const home = first.page;
  expect(first.requests.filter((url) => url.includes('backup'))).toEqual([]);
  await home.click('#title-settings');
  await audit(home, '#settings');
  await home.click('#open-backup');
  await audit(home, '#backup');
  const outward = await save(home, '#save-backup');
  expect(outward).not.toContain('secret');

  const second = await browserWith({}, { viewport: { width: 360, height: 640 } });
  const away = second.page;
  await away.waitForSelector('#title');
  await away.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'backup.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, outward);
  await reports(away, '5 daily results');
  expect(await storedIn(away)).toEqual(PROFILE);
  await away.waitForSelector('html.high-contrast body[data-asked]');
  await audit(away, '#backup');
  await away.click('#close-backup');
  await away.click('#open-mazes');
  for (const name of ['Deep Dive', 'Night']) {
    await away.waitForSelector(`#gallery :text-is("${name}")`);
  }
  await away.click('#close-gallery');

  await away.evaluate(() => {
    const medals = JSON.parse(localStorage['gridchomp.medals']);
    medals.data['classic:2:0a1b2c3d'] = ['cleared'];
    localStorage['gridchomp.medals'] = JSON.stringify(medals);
  });
  await openBackup(away);
  const homeward = await save(away, '#save-backup');
  await home.setInputFiles('#restore-file', asFile(homeward));
  await reports(home, 'Added');
  expect(await home.locator('.report li').allInnerTexts()).toEqual(['1 medal']);
  expect(await storedIn(home)).toEqual(await storedIn(away));
  await home.setInputFiles('#restore-file', asFile(homeward));
  await reports(home, 'has it all already');
  expect([...first.errors, ...second.errors]).toEqual([]);
});

test('offline, a cut file or full storage changes nothing, and room is all that it takes', async () => {
  const { page } = await browserWith(pick(PROFILE, 'medals'), {
    serviceWorkers: 'allow',
    viewport: { width: 640, height: 360 },
  });
  await page.waitForSelector('#offline-ready:text("Ready")', { state: 'attached' });
  await page.context().setOffline(true);
  await page.reload();
  await openBackup(page);
  const before = await storedIn(page);
  await page.setInputFiles('#restore-file', asFile(FROZEN.slice(0, 900)));
  await reports(page, 'cut short');
  await auditLayout(page, '#backup');

  // This leaves room for the first parts of the backup, but not for all.
  await page.evaluate(() => {
    let filler = '';
    for (let step = 2 ** 22; step >= 1; step /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(step));
        filler += 'x'.repeat(step);
      } catch {
        // A smaller step may still fit.
      }
    }
    localStorage.setItem('filler', filler.slice(2000));
  });
  await page.setInputFiles('#restore-file', asFile(FROZEN));
  await reports(page, 'too full');
  expect(await storedIn(page)).toEqual(before);

  await page.evaluate(() => localStorage.removeItem('filler'));
  await page.setInputFiles('#restore-file', asFile(FROZEN));
  await reports(page, '2 levels');
  expect(await storedIn(page)).toEqual(PROFILE);
});
