import type { Page } from 'playwright-core';
import { eventually } from '../testing/room-server';
import { useServers } from '../testing/served';
import { useBrowser } from './harness';
import { fromMore } from './menus';
import { LIGHT, smallFields } from './online-page';

const open = useBrowser();
const serve = useServers();

/** No ghost can go up to the eater, so the game lasts until the eater's one press to the right. */
const PANTRY = {
  version: 1,
  name: 'Pantry',
  map: ['#######', '###P..#', '### ###', '#G    #', '#######'],
  noUp: [{ x: 3, y: 3 }],
};

const seats = (page: Page) =>
  page.$$eval('#room-seats li', (rows) => rows.map((row) => row.textContent.trim()));
const inPhase = (page: Page, phase: string) =>
  page.waitForSelector(`body[data-phase=${phase}]`, { state: 'attached' });

async function rename(page: Page, name: string) {
  await page.waitForSelector('#room-seats .own');
  await page.fill('#player-name', name);
  await page.press('#player-name', 'Tab');
  await page.locator('#room-seats .own', { hasText: name }).waitFor();
}

test('three players create, join, claim, reload mid-game, finish and rematch', async () => {
  const { url } = await serve({ rooms: { limits: { countdownTicks: 30, hostHeldTicks: 6000 } } });
  const levels = JSON.stringify({ version: 1, data: { pantry: { level: PANTRY, savedAt: 1 } } });
  const ann = await open(url, {
    ...LIGHT,
    before: (page) =>
      page.addInitScript((saved) => localStorage.setItem('gridchomp.levels', saved), levels),
  });
  let annHeard = '';
  ann.page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (annHeard += `${payload}\n`)),
  );
  await fromMore(ann.page, '#play-online');
  await ann.page.click('#create-room');
  await rename(ann.page, 'Ann');
  const code = (await ann.page.textContent('#room-code'))!;
  expect(ann.page.url()).toBe(`${url}?room=${code}`);

  const bo = await open(ann.page.url(), LIGHT);
  await rename(bo.page, '<i>Bo</i>');
  const cy = await open(url, { viewport: LIGHT.viewport });
  await fromMore(cy.page, '#play-online');
  await cy.page.fill('#join-code', code.toLowerCase());
  await cy.page.press('#join-code', 'Enter');
  await rename(cy.page, 'Cy');
  const pages = [ann.page, bo.page, cy.page];

  await cy.page.click('#swap-seat');
  await bo.page.waitForSelector('#swap-seat:disabled');
  expect(await seats(bo.page)).toEqual([
    'Eater: Cy',
    'Ghost 1: Ann (host)',
    'Ghost 2: <i>Bo</i> (you)',
    'Ghost 3: Computer',
    'Ghost 4: Computer',
  ]);
  expect(await bo.page.isVisible('#room-start')).toBe(false);
  await ann.page.selectOption('#room-maze', { label: 'Pantry' });
  await ann.page.click('#room-start');
  await inPhase(cy.page, 'playing');

  await bo.page.reload();
  await bo.page.waitForSelector('.name-tags .own', { state: 'attached' });
  expect(await bo.page.locator('.name-tags > *').allTextContents()).toEqual(['Ann', 'You', 'Cy']);
  await bo.page.keyboard.press('ArrowUp');
  // Ann is told that seat 2 has pressed up.
  await eventually(() => /"frame".*,2,0\]/.test(annHeard));
  await cy.page.keyboard.press('ArrowRight');
  for (const page of pages) await page.getByText('The eater wins, at').waitFor();

  await ann.page.getByRole('button', { name: 'Rematch' }).click();
  for (const page of pages) await page.waitForSelector('.name-tags .own', { state: 'attached' });
  await cy.page.keyboard.press('ArrowRight');
  await inPhase(ann.page, 'lobby');

  await ann.page.click('#leave-room');
  await bo.page.getByRole('button', { name: 'Rematch' }).waitFor();
  expect(await bo.page.textContent('#room-maze :checked')).toBe('Pantry');
  expect([ann, bo, cy].flatMap(({ errors }) => errors)).toEqual([]);
}, 300_000);

test('a room plays a maze with tiles, waits for no message, and a late joiner sees its gate open', async () => {
  const { url } = await serve({ rooms: { limits: { countdownTicks: 30, hostHeldTicks: 6000 } } });
  // With no press the eater takes the key and is carried to the lower room. An arrow keeps the ghosts off.
  const map = [
    '############',
    '#1~<AaP#####',
    '############',
    '#1F..#######',
    '## #########',
    '##v#########',
    '#G   #######',
    '############',
  ];
  const level = { version: 1, name: 'Tour', message: 'Hello', map };
  const levels = JSON.stringify({ version: 1, data: { tour: { level, savedAt: 1 } } });
  const ann = await open(url, {
    ...LIGHT,
    before: (page) =>
      page.addInitScript((saved) => localStorage.setItem('gridchomp.levels', saved), levels),
  });
  await fromMore(ann.page, '#play-online');
  await ann.page.click('#create-room');
  await rename(ann.page, 'Ann');
  await ann.page.click('#swap-seat');
  await ann.page.locator('#room-seats li', { hasText: 'Eater: Ann' }).waitFor();
  await ann.page.selectOption('#room-maze', { label: 'Tour' });
  await ann.page.click('#room-start');
  await ann.page.waitForSelector('#board .pacman.teleporter:nth-child(38)', { state: 'attached' });

  const bo = await open(ann.page.url(), LIGHT);
  for (const { page } of [ann, bo]) {
    await page.waitForSelector('#board .gate.open');
    await page.waitForSelector('#score[data-value="100"]');
    expect(await page.locator('#board .gate-key, #message:visible').count()).toBe(0);
  }
  await ann.page.keyboard.press('ArrowRight');
  for (const { page } of [ann, bo]) await page.getByText('The eater wins, at').waitFor();
  expect([...ann.errors, ...bo.errors]).toEqual([]);
}, 300_000);

test('a link to a room that has gone says so, keeps a mistyped code, and offers a new room', async () => {
  const { url } = await serve();
  const { page } = await open(`${url}?room=XXXXX`, LIGHT);
  await page.getByText('There is no room XXXXX.').waitFor();
  expect([await page.inputValue('#join-code'), await smallFields(page)]).toEqual(['XXXXX', []]);
  await page.fill('#join-code', 'xy');
  await page.keyboard.press('Enter');
  expect(await page.textContent('#join-notice')).toBe('A room code is 5 letters.');
  await page.keyboard.press('p');
  await page.keyboard.press('Escape');
  expect(await page.inputValue('#join-code')).toBe('xyp');
  await page.click('#create-room');
  await page.waitForSelector('#room-seats .own');
});
