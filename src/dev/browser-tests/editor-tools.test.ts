import type { Page } from 'playwright-core';
import { gameJson } from '../../formats/game-export';
import { generateMap } from '../../generator/generate';
import {
  drag,
  drop,
  middleOf,
  paste,
  press,
  RING,
  RING_CSV,
  rowsOf,
  save,
  savedLevel,
  shows,
  SMALL,
  useEditor,
} from './editor-page';
import { PHONE } from './frozen-site';

const open = useEditor();

test('fill, select, move, copy and paste work by mouse and keyboard', async () => {
  const page = await open('?edit', { permissions: ['clipboard-read', 'clipboard-write'] });
  await paste(page, RING.join('\n'));
  await press(page, '8 f');
  await drag(page, [2, 1]);
  expect((await rowsOf(page))[1]).toBe('#P===o#');

  await press(page, 's');
  await drag(page, [4, 1], [5, 1]);
  await drag(page, [4, 1], [2, 3]);
  expect((await rowsOf(page)).slice(1, 4)).toEqual(['#P==  #', '#.###.#', '#.=o.G#']);
  await press(page, 'Control+c');
  const { x, y } = await middleOf(page, 4, 1);
  await page.mouse.move(x, y);
  await press(page, 'Control+v');
  expect((await rowsOf(page))[1]).toBe('#P===o#');
  await press(page, 'Space ArrowDown Space Control+x');
  expect((await rowsOf(page)).slice(1, 3)).toEqual(['#P==  #', '#.##  #']);
});

test('no-up cells, sides, corners, look-ahead and behaviours all have controls', async () => {
  const page = await open();
  await paste(page, gameJson({ ...SMALL, ghosts: [{ id: 'pink' }] }));
  await page.click('#advanced summary');
  await page.click('#mark-no-up');
  await drag(page, [1, 3], [2, 3]);
  await drag(page, [2, 3]);
  for (const name of ['Grow the left', 'Grow the top', 'Grow the right', 'Trim the right']) {
    await page.getByLabel(name).click();
  }
  await page.click('#level-ghosts button');
  await page.click('#ghost-advanced summary');
  await page.selectOption('#ghost-corner', 'bottom-left');
  await page.fill('#ghost-look-ahead', '6');
  await press(page, 'Enter');
  await page.selectOption('#behaviour-hunting', 'shortest-path');
  await page.getByLabel('Ghosts turn back').check();
  expect(await savedLevel(page)).toEqual({
    ...SMALL,
    rules: 'classic',
    map: ['########', ...RING.map((row) => `#${row}`)],
    noUp: [{ x: 2, y: 4 }],
    ghosts: [{ id: 'pink' }],
    cast: { pink: { corner: 'bottom-left', lookAhead: 6 } },
    behaviours: { hunting: 'shortest-path', quirks: ['reversals'] },
  });
});

test('My levels go to a clean profile as one file', async () => {
  const page = await open();
  for (const name of ['One', 'Two']) await paste(page, gameJson({ ...SMALL, name }));
  await page.click('#open-library');
  await shows(page, '#saved-levels', 'Safari');
  const backup = await save(page, '#back-up');

  const other = await open();
  await drop(other, 'gridchomp-my-levels.json', backup);
  await shows(other, '#backup-remark', 'Added 2 levels.');
  expect((await other.locator('#my-levels li > :first-child').allInnerTexts()).sort()).toEqual([
    'One',
    'Two',
  ]);
});

test('the largest maze is checked in the background as it is painted', async () => {
  const page = await open();
  await paste(page, generateMap({ width: 128, height: 128, seed: 1 }).join('\n'));
  await shows(page, '#verdict', 'Ready to play');
  await press(page, '2 ArrowUp ArrowLeft Space');
  await shows(page, '#problems li.error', 'Row 1, column 1');
  expect(page.workers()).toHaveLength(1);
});

/** The controls that are tiny or cut off, the fields that iOS would zoom in on, and squeezed lists. */
const badControls = (page: Page, least: number) =>
  page.$$eval(
    '#editor :is(button, select, .chip, .problems b, textarea, input:not(.chip *))',
    (controls, least) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const isField = control.matches('select, input, textarea');
        const unsqueezed = control.cloneNode(true) as HTMLElement;
        unsqueezed.style.cssText = 'position: fixed; width: auto; max-width: none';
        if (control.matches('.legend-picker select')) control.after(unsqueezed);
        const faults = {
          tiny: !control.matches('b') && width > 0 && Math.min(width, height) < least,
          'cut off':
            !control.matches('input, textarea') && control.scrollWidth > control.clientWidth + 1,
          'small text': isField && parseFloat(getComputedStyle(control).fontSize) < 16,
          squeezed: unsqueezed.offsetWidth > width + 1,
        };
        unsqueezed.remove();
        return Object.entries(faults).flatMap(([fault, isSo]) =>
          isSo ? `${fault}: ${control.outerHTML.slice(0, 80)}` : [],
        );
      }),
    least,
  );

/** Whether all of an element is on the screen, with nothing over its middle. */
const isInSight = (page: Page, selector: string) =>
  page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isInside = left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
    return (
      isInside &&
      element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
    );
  });

test.each([
  ['a desktop', {}, 24],
  ['a phone', PHONE, 36],
  ['a phone on its side', { ...PHONE, viewport: { width: 844, height: 340 } }, 36],
])(
  'on %s Share and the notices are in sight, and every control can be read and hit',
  async (_, device, least) => {
    const page = await open('?edit', device);
    const level = { name: 'Hall', map: ['#######', '#P..oG#', '#######'] };
    await paste(page, JSON.stringify({ version: 1, levels: [level, level] }));
    await shows(page, '#problems', 'warning');
    expect(await isInSight(page, '#show-share')).toBe(true);
    await page.click('#advanced summary');
    await page.click('#add-tile');
    await page.click('#offers button:nth-child(2)');
    await page.click('#show-share');
    expect(await isInSight(page, '#export-link')).toBe(true);
    await press(page, 'Enter');
    await page.waitForSelector('#level-link');
    expect(await isInSight(page, '#export-remark')).toBe(true);
    expect(await badControls(page, least)).toEqual([]);

    await page.locator('#quirks').scrollIntoViewIfNeeded();
    await drop(page, 'notes.txt', 'hello there');
    await shows(page, '#editor-notice', /no maze/i);
    expect(await isInSight(page, '#editor-notice')).toBe(true);

    await page.click('#open-library');
    const rows = RING_CSV.replaceAll('\n', '],[');
    await drop(page, 'ring.js', `maze = [[${rows}]]\nplacesOfTheRaspberryJam = [[1,1],[3,3]]`);
    await page.waitForSelector('#import .legend-picker');
    expect(await badControls(page, least)).toEqual([]);
  },
);
