import type { Page } from 'playwright-core';

/** A draft whose typed map has a mistake, one that can't be cleared, and a good one. */
export const DRAFTS = [
  { level: { name: 'Unfinished', map: ['####'] }, text: '####\n#P?#' },
  { level: { name: 'Sealed', map: ['######', '#P#.G#', '######'] } },
  { level: { name: 'Hall', map: ['######', '#P..G#', '######'] } },
];

/** Stores a draft of these levels from a second tab, as the editor would. */
export async function makeInAnotherTab(page: Page, levels: object[]) {
  const tab = await page.context().newPage();
  await tab.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await tab.goto(page.url());
  const stored = JSON.stringify({ version: 2, data: { draft: { levels, savedAt: 1 } } });
  await tab.evaluate((text) => localStorage.setItem('gridchomp.levels', text), stored);
  await tab.close();
}
