import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { findSounds } from '../build/site';
import { runTicks, until } from './fake-clock';
import { loseGame, useFrozenSite } from './frozen-site';
import { listenIn } from './listening';
import { phaseOf } from './on-show';
import { playPresses } from './play-presses';
import { playUntil, toEnergizer } from './paths';

const open = useFrozenSite();
const SOUND_FILES = findSounds().size;

const untilAudio = (page: Page, state: string) =>
  until(page, `heard.output?.context.state === '${state}'`);

async function openListening(address = '?seed=1') {
  const { page, requests } = await open(address, {
    before: (page) => page.addInitScript(listenIn),
  });
  // No frame has been drawn yet, as far as the frozen page knows.
  expect(requests.filter((url) => url.includes('/audio/'))).toEqual([]);
  await runTicks(page, 30);
  await until(page, `heard.decoded === ${SOUND_FILES}`);
  return page;
}

test('sound loads after the first paint, starts by keyboard, loops, and stops on pause', async () => {
  const page = await openListening();
  const presses = toEnergizer();
  const eaten = playUntil(presses, ({ state }) => state.energizerTicks > 0).state.tick;
  const playTo = await playPresses(page, presses, -90);
  await untilAudio(page, 'running');
  await playTo(eaten - 1);
  expect(await page.evaluate('heard.played')).toEqual(expect.arrayContaining(['start', 'dot']));
  expect(await page.evaluate('heard.loops()')).toEqual(['siren']);
  await playTo(eaten);
  expect(await page.evaluate('heard.loops()')).toEqual(['energizer']);

  await page.keyboard.press('p');
  await untilAudio(page, 'suspended');
  await page.keyboard.press('p');
  await runTicks(page, 40);
  await untilAudio(page, 'running');
  expect(await page.evaluate('heard.loops()')).toEqual(['energizer']);
});

test('a lost game is heard, and leaves no loop running', async () => {
  const page = await openListening();
  await page.keyboard.press('x');
  await untilAudio(page, 'running');
  await loseGame(page);
  expect((await page.evaluate('heard.played')).slice(-2)).toEqual(['life-lost', 'lose']);
  expect(await page.evaluate('heard.loops()')).toEqual([]);
});

test('each tile is heard where it acts, and so is the end of a time limit', async () => {
  const map = ['############', '#1~<AaP#1F.#', '############'];
  const page = await openListening(`?seed=1${gameHash({ map, ghosts: [], timeLimit: 2 })}`);
  await page.waitForSelector('#board .mud');
  await page.keyboard.press('x');
  await untilAudio(page, 'running');
  await playPresses(page, [], 120);
  expect((await page.evaluate('heard.played')).join(' ')).toBe(
    'start siren key gates-opened one-way mud teleport time-low time-up life-lost',
  );
});

test('mute is remembered', async () => {
  const page = await openListening();
  await page.keyboard.press('m');
  await page.reload();
  await page.keyboard.press('Enter');
  expect(await page.evaluate('heard.output.gain.value')).toBe(0);
  await page.keyboard.press('M');
  expect(await page.evaluate('heard.output.gain.value')).toBe(1);
});

test.each([
  [
    'blocked',
    (page) => page.addInitScript('delete window.AudioContext; delete window.OfflineAudioContext'),
  ],
  [
    'not sound at all',
    (page) => page.route('**/audio/*', (route) => route.fulfill({ body: 'Gone' })),
  ],
])('the game plays on when its sound is %s', async (_, before) => {
  const { page } = await open('?seed=1', { before });
  await playPresses(page, [], 60);
  await page.keyboard.type('mpp');
  expect(await phaseOf(page)).toBe('playing');
});
