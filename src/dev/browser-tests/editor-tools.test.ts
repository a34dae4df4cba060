import { levelJson } from '../../formats/level-export';
import { generateMap } from '../../generator/generate';
import {
  drag,
  drop,
  middleOf,
  paste,
  press,
  RING,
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
  await paste(page, levelJson({ ...SMALL, ghosts: [{ id: 'pink' }] }));
  await press(page, 'n');
  await drag(page, [1, 3], [2, 3]);
  await drag(page, [2, 3]);
  for (const name of ['Grow the left', 'Grow the top', 'Grow the right', 'Trim the right']) {
    await page.getByLabel(name).click();
  }
  await page.getByLabel('Corner of ghost 1').selectOption('bottom-left');
  await page.getByLabel('Look-ahead of ghost 1').fill('6');
  await press(page, 'Enter');
  await page.selectOption('#behaviour-hunting', 'shortest-path');
  await page.getByLabel('reversals').check();
  expect(await savedLevel(page)).toEqual({
    ...SMALL,
    rules: 'classic',
    map: ['########', ...RING.map((row) => `#${row}`)],
    noUp: [{ x: 2, y: 4 }],
    ghosts: [{ id: 'pink', corner: 'bottom-left', lookAhead: 6 }],
    behaviours: { hunting: 'shortest-path', quirks: ['reversals'] },
  });
});

test('My levels go to a clean profile as one file', async () => {
  const page = await open();
  for (const name of ['One', 'Two']) await paste(page, levelJson({ ...SMALL, name }));
  await page.click('#open-library');
  await shows(page, '#saved-levels', 'Safari');
  const backup = await save(page, '#back-up');

  const other = await open();
  await drop(other, 'gridchomp-my-levels.json', backup);
  await shows(other, '#backup-remark', 'Restored 2 of 2');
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

test.each([
  ['a desktop', {}, 24],
  ['a phone', PHONE, 36],
])('on %s no label is cut off, and no control is tiny', async (_, device, least) => {
  const page = await open('?edit', device);
  await paste(page, '#######\n#P..oG#\n#######');
  await shows(page, '#problems', 'warning');
  const faults = await page.$$eval(
    '#editor :is(button, select, .chip, #problems b)',
    (controls, least) =>
      controls.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        const isTiny = !control.matches('b') && width > 0 && Math.min(width, height) < least;
        return isTiny || control.scrollWidth > control.clientWidth + 1
          ? [control.outerHTML.slice(0, 80)]
          : [];
      }),
    least,
  );
  expect(faults).toEqual([]);
});
