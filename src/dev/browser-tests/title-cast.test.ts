import type { Page } from 'playwright-core';
import { gameHash } from '../../formats/game-link';
import { audit, holdClock } from './audit';
import { useSite } from './harness';

const open = useSite();

const legend = Object.fromEntries(
  [...'efghijklmnpqrs'].map((symbol) => [symbol, { name: `Tile ${symbol}`, pacmanSpeed: 0.5 }]),
);
const row = `#P${Object.keys(legend).join('')}.G#`;
const wall = '#'.repeat(row.length);
const PACK = { title: 'Tiles', legend, levels: [{ map: [wall, row, wall] }] };

/** How many cards the list's lower edge cuts, how many are kept back, and what is said of those. */
const endOfList = (page: Page) =>
  page.$eval('#cast', async (cast) => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const edge = cast.getBoundingClientRect().bottom + 1;
    const cards = [...cast.querySelectorAll('li')];
    const shown = cards.filter((card) => getComputedStyle(card).opacity !== '0');
    const more = cast.querySelector<HTMLElement>('#cast-more')!;
    const cut = [...shown, more].filter((one) => one.getBoundingClientRect().bottom > edge);
    return { cut: cut.length, kept: cards.length - shown.length, said: more.innerText };
  });

test('a long list on the title ends on a whole row, counts the rest, and leads to them', async () => {
  const { page, errors } = await open(gameHash(PACK), { before: holdClock });
  await audit(page, '#tile-list');
  for (const height of [600, 615, 630, 640]) {
    await page.setViewportSize({ width: 360, height });
    const { cut, kept, said } = await endOfList(page);
    expect([cut, kept > 0, said]).toEqual([0, true, `${kept} more`]);
  }
  while ((await endOfList(page)).kept > 0) await page.click('#cast-more');
  expect([await endOfList(page), errors]).toEqual([{ cut: 0, kept: 0, said: '' }, []]);
});
