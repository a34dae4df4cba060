// Slips in a lobby.
import type { Page } from 'playwright-core';
import { levelHash } from '../../formats/game-link';
import { EASY_WIN, eventually, RoomClient } from '../testing/room-server';
import { useServers } from '../testing/served';
import { audit } from './audit';
import { useBrowser } from './harness';
import { fromMore, titleNames } from './menus';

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
  const { page } = await open(url + levelHash(EASY_WIN));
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
  await page.keyboard.type('wwadwwad'.repeat(3), { delay: 100 });
  await page.keyboard.press('Escape');
  expect(await page.inputValue('#player-name')).toBe('Player 1');
  expect(await page.inputValue('#room-maze')).toBe(EASY_WIN.name);
  expect(await page.isVisible('#room-start:focus')).toBe(true);
  expect(sent.some((frame) => frame.includes('"press"'))).toBe(true);
  expect(sent.filter((frame) => /"type":"(name|maze|sit)"/.test(frame))).toEqual([]);
});

test('Escape leaves the lobby, and the maze of a link is still there on the way back', async () => {
  const { page } = await host();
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
