import type { Page } from 'playwright-core';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { gameHash } from '../../formats/game-link';
import { findSounds } from '../build/site';
import { CLIPBOARD, copiedText } from './clipboard';
import { runTicks, until } from './fake-clock';
import { PHONE, useFrozenSite } from './frozen-site';
import { listenIn } from './listening';
import { appears, fromMore, openGallery, practise } from './menus';
import { overlapsAtEverySize } from './overlaps';
import { runToEnd, runUntil } from './small-games';

const open = useFrozenSite();

/** With no press, the eater starts four effects, takes the cheese, bites Tom, and waits in the hole. */
const HEIST = {
  version: 1,
  title: 'Heist',
  cast: { tom: { name: 'Old Tom', asleep: 4, bites: 3 } },
  legend: {
    T: { ghost: 'tom' },
    E: { name: 'Hole', exit: true, blocks: 'ghosts', sound: 'teleport' },
    $: { name: 'Cheese', take: 'needed', points: 50 },
    '!': { effect: 'frighten', seconds: 4 },
    '*': { effect: 'freeze', seconds: 9 },
    '+': { effect: 'fast', seconds: 3 },
    h: { effect: 'hide', seconds: 4 },
    x: { deadly: 'ghosts', pulse: [1, 3] },
  },
  levels: [
    {
      version: 1,
      name: 'Larder',
      goal: ['dots', 'survive', 'exit'],
      timeLimit: 5,
      map: ['################', '#Ex$ T   $h+*!P#', '#######T#F######', '################'],
    },
  ],
} as const;
const GOAL = 'Take every Cheese. Survive for 5 seconds. Then reach the Hole.';

async function openHeist(options = {}) {
  const { page } = await open(`?seed=1${gameHash(HEIST)}`, options);
  await until(page, `document.querySelector('#pack-title').textContent === 'Heist'`);
  return page;
}

const scoreLine = (page: Page) => page.locator('#goals > *, #effects > *').allTextContents();
const AT_START = ['Cheese2', 'Survive0:05', 'Holeshut'];
const AT_TICK_60 = ['Cheese1', 'Survive0:05', 'Holeshut', 'Fright4', 'Freeze9', 'Fast3', 'Hidden4'];

test('goals and effects are shown, heard and told, and fit a phone without moving the board', async () => {
  const page = await openHeist({ ...PHONE, before: (page: Page) => page.addInitScript(listenIn) });
  expect(await page.locator('#ghost-list li').allInnerTexts()).toEqual([
    'Old Tom\nComes straight for you\nStarts asleep\nTakes 3 bites',
  ]);
  await runTicks(page, 30);
  await until(page, `heard.decoded === ${findSounds().size}`);
  await page.keyboard.press('x');
  await until(page, `heard.output?.context.state === 'running'`);
  await page.evaluate(`window.said = [];
    new MutationObserver(() => said.push(announcer.textContent)).observe(announcer, { childList: true })`);

  await page.keyboard.press('Enter');
  expect([await page.innerText('#goal-banner'), await scoreLine(page)]).toEqual([GOAL, AT_START]);
  const board = await page.locator('#window').boundingBox();
  await runTicks(page, OPENING_TICKS + 60);
  expect(await scoreLine(page)).toEqual(AT_TICK_60);
  expect(await page.locator('#window').boundingBox()).toEqual(board);

  await runTicks(page, 70);
  expect([
    await page.isVisible('#goal-banner'),
    await page.locator('#effects > *').count(),
  ]).toEqual([false, 4]);
  expect(await overlapsAtEverySize(page)).toEqual([]);
  const cutShort = await page.$$eval('#goals bdi, #effects dt', (labels) =>
    labels.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth),
  );
  expect(cutShort).toEqual([]);

  await runToEnd(page);
  expect(await page.textContent('#end-remark')).toMatch(/^You reached the Hole\./);
  expect(await page.innerText('#run-figures')).toMatch(/^Time\s+0:05\s+Things\s+2\s/);
  expect(await page.evaluate('said')).toEqual([
    `Level 1, Larder. 3 lives. ${GOAL}`,
    'The ghosts are frightened.',
    'The ghosts are frozen. The eater is fast. The eater is hidden. Old Tom wakes up.',
    'Old Tom has 2 bites left. Cheese: all taken. The eater is no longer fast.',
    'Level 1 cleared. Score 300. Within par.',
    'You win. Score 300.',
  ]);
  // The hole's own sound takes the place of `level-cleared`.
  expect(await page.evaluate(`heard.played.join(' ')`)).toBe(
    'start siren frighten energizer freeze fast hide ghost-woke thing ghost-bitten thing ' +
      'traps-fired siren exit-opened teleport win',
  );
});

test('such a maze is rewound, replayed, sent as a challenge, and played by two', async () => {
  const page = await openHeist(CLIPBOARD);
  await practise(page);
  await runTicks(page, OPENING_TICKS + 60);
  await page.keyboard.down('r');
  await runTicks(page, 60);
  await page.keyboard.up('r');
  expect(await scoreLine(page)).toEqual(AT_START);
  await runToEnd(page);

  await page.click('#open-share');
  await page.click('#send-challenge');
  await until(page, `document.querySelector('#replay-remark').textContent`);
  const link = await copiedText(page);
  await page.click('#close-share');
  await page.click('#watch-replay');
  await page.fill('#replay-slider', '59');
  expect(await scoreLine(page)).toEqual(AT_TICK_60);
  await page.keyboard.press('Space');
  // The goal in words would cover the figures for as long as the replay stood still.
  expect(await page.isVisible('#goal-banner')).toBe(false);
  expect(await overlapsAtEverySize(page)).toEqual([]);
  await page.keyboard.press('End');
  await runTicks(page, 30);
  expect(await page.locator('#goals > .done').count()).toBe(3);
  expect(await page.innerText('.replay-caption')).toBe('Game won');

  await page.goto(link);
  await appears(page, '#challenge');
  await page.keyboard.press('Enter');
  await runToEnd(page);
  expect(await page.textContent('#verdict')).toBe('A dead heat with your rival.');

  await page.goto(link.replace(/#.*/, gameHash(HEIST)));
  await until(page, `document.querySelector('#pack-title')?.textContent === 'Heist'`);
  await fromMore(page, '#multiplayer');
  await page.selectOption('#seating-maze', { label: 'Larder' });
  expect(
    (await page.locator('#seat-list label').allTextContents()).map((name) => name.trim()),
  ).toEqual(['Eater', 'Old Tom', 'Old Tom']);
  expect(await page.textContent('#seat-note')).toBe(
    'This maze has 2 ghosts, so 3 can play. Some ghosts sleep until the eater is near.',
  );
  await page.click('#seating-start');
  const whyHalted = () => page.getAttribute('.name-tags .ghost-tom span', 'data-halted');
  expect(await whyHalted()).toBe('asleep');
  await runTicks(page, OPENING_TICKS + 60);
  expect(await whyHalted()).toBe('frozen');
  await runUntil(page, 'won');
  await appears(page, '#end');
  expect(await page.innerText('#end-summary')).toMatch(/reached the exit\.\s+Arrows bit WASD/);
  await page.click('#to-title');
  await page.click('#seating-back');
  await openGallery(page);
  expect(await page.locator('#maze-1 .thumbnail').count()).toBe(1);
});
