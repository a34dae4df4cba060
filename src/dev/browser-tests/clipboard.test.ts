import type { Page } from 'playwright-core';
import { CLIPBOARD, copiedText, copyOnlyInClicks } from './clipboard';
import { useSite } from './harness';

const open = useSite();

const run = (script: string) => (page: Page) => page.addInitScript(script);

test("the editor's link and code are copied where the clipboard works only within a click, as in Safari", async () => {
  const { page, errors } = await open('?edit', { ...CLIPBOARD, before: copyOnlyInClicks });
  for (const [button, field] of [
    ['#export-link', '#level-link'],
    ['#export-element', '#element-code'],
  ]) {
    await page.click(button);
    await page.waitForSelector(field);
    expect(await page.innerText('#export-remark')).toMatch(/^Copied/);
    expect(await copiedText(page)).toBe(await page.inputValue(field));
  }
  expect(errors).toEqual([]);
});

test.each([
  ['is missing', 'delete Navigator.prototype.clipboard'],
  ['refuses', 'navigator.clipboard.writeText = () => Promise.reject(new Error())'],
])('where the clipboard %s, the link is there to copy by hand', async (_, script) => {
  const { page, errors } = await open('?edit', { before: run(script) });
  await page.click('#export-link');
  await page.waitForSelector('#level-link');
  expect(await page.innerText('#export-remark')).toMatch(/^Copy it from here/);
  expect(await page.inputValue('#level-link')).toContain('#map=');
  expect(errors).toEqual([]);
});
