// Slips in a lobby.
import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { EASY_WIN, eventually, RoomClient } from '../testing/room-server';
import { useServers } from '../testing/served';
import { audit } from './audit';
import { PHONE } from './frozen-site';
import { useBrowser } from './harness';
import { fromMore, titleNames } from './menus';
import { LIGHT, smallFields } from './online-page';
import { DRAFTS, makeInAnotherTab } from './other-tab';

const open = useBrowser();
const serve = useServers();

async function createRoom(page: Page) {
  await fromMore(page, '#play-online');
  await page.click('#create-room');
  await page.waitForSelector('#room-seats .own');
}

/** A host, alone in a lobby that offers the maze of their link. */
async function host(countdownTicks = 30) {
  const { url } = await serve({ rooms: { limits: { countdownTicks } } });
  const { page } = await open(url + gameHash(EASY_WIN), LIGHT);
  await titleNames(page, EASY_WIN.name);
  await createRoom(page);
  return { url, page };
}

test('steering in the countdown and just after a game changes neither name nor maze', async () => {
  const { page } = await host(120);
  await page.selectOption('#room-maze', { label: EASY_WIN.name });
  await page.click('#room-start');
  await page.waitForSelector('#room-status.counting');
  const sent: string[] = [];
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  devtools.on('Network.webSocketFrameSent', ({ response }) => sent.push(response.payloadData));
  // The page presses the keys itself, so that a busy machine leaves no gap between them.
  await page.evaluate(() => {
    let count = 0;
    setInterval(() => {
      const key = 'wwadsdsa'[count++ % 8];
      const init = { key, code: `Key${key.toUpperCase()}`, bubbles: true, cancelable: true };
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', init));
    }, 50);
  });
  await page.keyboard.type('wasdwasd');
  expect(await page.isDisabled('#player-name')).toBe(true);
  await page.getByRole('button', { name: 'Rematch' }).waitFor();
  await page.keyboard.type('wwadwwad'.repeat(2), { delay: 100 });
  await page.keyboard.press('Escape');
  expect(await page.inputValue('#player-name')).toBe('Player 1');
  expect(await page.textContent('#room-maze :checked')).toBe(EASY_WIN.name);
  expect(await page.isVisible('#room-start:focus')).toBe(true);
  expect(sent.some((frame) => frame.includes('"press"'))).toBe(true);
  expect(sent.filter((frame) => /"type":"(name|maze|sit)"/.test(frame))).toEqual([]);
});

test('Escape leaves the lobby unless it is typed in the name, and the maze of a link is still there on the way back', async () => {
  const { page } = await host();
  await page.fill('#player-name', 'Pi');
  await page.keyboard.press('p');
  await page.keyboard.press('Escape');
  await page.locator('#room-seats .own', { hasText: 'Pip' }).waitFor();
  await page.keyboard.press('Escape');
  await page.click('#join-back');
  await titleNames(page, EASY_WIN.name);

  await createRoom(page);
  await page.reload();
  await page.waitForSelector('#room-seats .own');
  await page.goBack();
  await titleNames(page, EASY_WIN.name);
  expect(page.url()).toContain('#map=');
});

test('with four ghosts seated the eater is offered Watch, and a watcher is told so', async () => {
  const { url, page } = await host();
  await page.click('#swap-seat');
  await page.getByRole('button', { name: 'Be a ghost' }).waitFor();
  const code = (await page.textContent('#room-code'))!;
  const ghosts = ['A', 'B', 'C', 'D'].map(
    (name) => new RoomClient(Number(new URL(url).port), name, { code }),
  );
  try {
    await page.getByRole('button', { name: 'Watch' }).click();
    await page.getByText('You are watching.').waitFor();
    await page.click('#room-start');
    await eventually(() => ghosts[0].room.stage === 'playing');
    await page.waitForSelector('#watching');
    await audit(page, '#watching');
  } finally {
    for (const { socket } of ghosts) socket.disconnect();
  }
});

test("the maze list takes in another tab's drafts, and steps past those that can't be played", async () => {
  const { page } = await host();
  await makeInAnotherTab(page, DRAFTS);
  await page.selectOption('#room-maze', { label: 'Unfinished' });
  await page.locator('#room-notice', { hasText: "can't be played" }).waitFor();
  expect(await page.isDisabled('#room-start')).toBe(true);

  await page.press('#room-maze', 'ArrowRight');
  // This one has a dot that is walled off, which only the server finds.
  await page.locator('#room-notice', { hasText: /row 2/i }).waitFor();
  expect(await page.textContent('#room-maze :checked')).toBe('Sealed');
  await page.press('#room-maze', 'ArrowRight');
  await page.waitForSelector('#board[data-width="6"]');
  expect(await page.textContent('#room-maze :checked')).toBe('Hall');
  expect(await page.isVisible('#room-notice')).toBe(false);

  await makeInAnotherTab(page, [{ level: { name: 'Hall', map: EASY_WIN.map } }]);
  await page.waitForSelector('#board[data-width="12"]');
});

test('on a phone held either way, the longest result opens in view and the lobby fits', async () => {
  const { url } = await serve();
  const names = ['A', 'B', 'C', 'D'].map((letter) => letter.repeat(16));
  const feats = names.flatMap((name) => [
    { by: name, did: 'caught', whom: 'W'.repeat(16), times: 2 },
    { by: 'W'.repeat(16), did: 'ate', whom: name, times: 12 },
  ]);
  const verdict = {
    eaterWon: true,
    winner: 'The eater wins',
    reason: 'The eater cleared the maze.',
  };
  const result = `"result":${JSON.stringify({ ...verdict, score: 12_340, feats })}`;
  const { page } = await open(url, {
    ...PHONE,
    before: (blank) =>
      blank.routeWebSocket(/socket\.io/, (socket) =>
        socket
          .connectToServer()
          .onMessage((message) => socket.send(String(message).replace('"result":null', result))),
      ),
  });
  await createRoom(page);
  for (const viewport of [PHONE.viewport, { width: 844, height: 340 }]) {
    await page.setViewportSize(viewport);
    const overflow = await page.$eval('#lobby', (box) => box.scrollHeight - box.clientHeight);
    expect([viewport, overflow]).toEqual([viewport, 0]);
    for (const part of ['#room-result h3', '#room-seats', '#room-start', '#leave-room']) {
      const { y, height } = (await page.locator(part).boundingBox())!;
      expect([part, y >= 0 && y + height <= viewport.height]).toEqual([part, true]);
    }
  }
  expect(await smallFields(page)).toEqual([]);
});
