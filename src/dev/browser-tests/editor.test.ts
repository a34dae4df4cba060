import { generateMap } from '../../generator/generate';
import {
  drag,
  drop,
  inPhase,
  linkOf,
  middleOf,
  paste,
  press,
  RING,
  RING_CSV,
  rowsOf,
  shows,
  SMALL,
  useEditor,
} from './editor-page';
import { PHONE } from './frozen-site';

const open = useEditor();

test('a level is drawn, mended at its mark, playtested, and played from its link in a clean profile', async () => {
  const page = await open('');
  await page.click('#edit');
  await page.click('#open-library');
  await page.fill('#new-width', '9');
  await page.fill('#new-height', '7');
  await page.click('#new-blank');
  await press(page, 'r');
  await drag(page, [2, 2], [6, 4]);
  await press(page, 'b 5');
  await drag(page, [1, 1]);
  await page.click('#fill-dots');
  await press(page, '2');
  await drag(page, [4, 3]);
  await press(page, 't');
  await shows(page, '#verdict', '1 error');
  await shows(page, '#problems li.error', /row 4, column 5/i);
  const mark = (await page.locator('#map .has-error').boundingBox())!;
  await page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2, { button: 'right' });
  const drawn = [
    '#########',
    '#P......#',
    '#.#####.#',
    '#.#   #.#',
    '#.#####.#',
    '#.......#',
    '#########',
  ];
  expect(await rowsOf(page)).toEqual(drawn);

  await press(page, 't');
  await inPhase(page, 'ready', 'playing');
  await press(page, 'Escape');
  expect(await rowsOf(page)).toEqual(drawn);
  await press(page, 'Control+z');
  expect(await page.locator('#map .has-error').count()).toBe(1);
  await press(page, 'Control+y');

  const friend = await open(await linkOf(page));
  await friend.waitForSelector('#board[data-width="9"][data-height="7"]');
  await press(friend, 'Enter ArrowRight');
  await friend.waitForSelector('#score:not([data-value="0"])');
});

test('the keyboard alone paints, draws a line, cancels one, and reaches a problem', async () => {
  const page = await open();
  await paste(page, RING.join('\n'));
  await press(page, '3 ArrowRight Space ArrowRight Delete ArrowDown 8 Shift+ArrowRight');
  await press(page, 'ArrowDown 1 l Space ArrowLeft ArrowLeft Space ArrowUp Space ArrowUp Escape');
  expect((await rowsOf(page)).slice(1, 4)).toEqual(['#Po .o#', '#.#==.#', '#.###G#']);
  await page.focus('#problems button');
  await press(page, 'Enter');
  await shows(page, '#map-place', 'Row 4, column 2: This is a dead end');
  expect(await page.evaluate(() => document.activeElement!.id)).toBe('map-area');
});

test('on a phone a finger paints, a second one cancels it, and the tools are in view', async () => {
  const page = await open('?edit', PHONE);
  await paste(page, RING.join('\n'));
  const tools = (await page.locator('#shapes').boundingBox())!;
  expect(tools.y + tools.height).toBeLessThanOrEqual(640);
  expect(await page.$eval('#editor', ({ scrollWidth }) => scrollWidth)).toBe(360);
  await page.getByRole('radio', { name: 'Energizer' }).tap();
  const devtools = await page.context().newCDPSession(page);
  const touch = async (type: 'touchStart' | 'touchMove' | 'touchEnd', ...columns: number[]) => {
    const touchPoints = await Promise.all(
      columns.map(async (x, id) => ({ ...(await middleOf(page, x, 3)), id })),
    );
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', 1);
  await touch('touchMove', 3);
  await touch('touchEnd');
  await touch('touchStart', 4);
  await touch('touchStart', 4, 1);
  await touch('touchEnd');
  expect((await rowsOf(page))[3]).toBe('#ooo.G#');
});

test('shrinking and growing again brings the drawing back, and undo still works', async () => {
  const page = await open();
  await paste(page, RING.join('\n'));
  for (const width of ['3', '7']) {
    await page.fill('#map-width', width);
    await press(page, 'Enter');
  }
  expect(await rowsOf(page)).toEqual(RING);
  await page.click('#undo');
  expect(await rowsOf(page)).toEqual(RING.map((row) => row.slice(0, 3)));
  // A click on the maze commits the size that is being typed.
  await page.fill('#map-height', '6');
  await drag(page, [1, 1]);
  expect(await rowsOf(page)).toHaveLength(6);
});

test('half-finished text survives a reload, and a second tab follows the first', async () => {
  const page = await open();
  const unfinished = "[\n  '#####',\n  '#P.";
  await page.fill('#map-source', unfinished);
  await page.reload();
  await shows(page, '#verdict', 'error');
  expect(await page.inputValue('#map-source')).toBe(unfinished);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await shows(second, '#verdict', 'error');
  await page.fill('#map-source', RING.join('\n'));
  expect(await page.locator('#map .cell').count()).toBe(35);
  await shows(second, '#verdict', 'Ready to play');
  expect(await rowsOf(second)).toEqual(RING);
});

test.each([
  [
    'blocked',
    'Object.defineProperty(window, "localStorage", { get() { throw new Error("no"); } })',
  ],
  [
    'full',
    'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
  ],
])('with storage %s the editor says so, and the level still plays', async (_, script) => {
  const page = await open('?edit', { before: (page) => page.addInitScript(script) });
  await paste(page, RING.join('\n'));
  await shows(page, '#editor-saved', 'Not saved');
  await page.click('#editor-exit');
  await page.waitForSelector('#board[data-width="7"]');
});

test('a foreign file is shown first, and its legend can be changed, also after a reload', async () => {
  const page = await open();
  const roleOfZero = (place: string) => page.locator(`${place} .legend-picker`).getByLabel(/^0/);
  await drop(page, 'ring.csv', RING_CSV);
  await shows(page, '#import-summary', 'ring: 5 × 5 cells, 8 dots');
  await roleOfZero('#import').selectOption('energizer');
  await page.reload();
  await shows(page, '#import-summary', '0 dots and 8 energizers');
  expect(await page.evaluate(() => localStorage['gridchomp.levels'])).toBeUndefined();

  await page.click('#import-accept');
  await page.reload();
  await inPhase(page, 'editing');
  expect(await page.locator('#map .energizer').count()).toBe(8);
  await roleOfZero('#editor-side').selectOption('dot');
  expect(await page.locator('#map .dot').count()).toBe(8);
  await drop(page, 'huge.txt', '#'.repeat(1_100_000));
  await shows(page, '#editor-notice', 'huge.txt is over 1 MB');
  expect(await page.inputValue('#level-name')).toBe('ring');
});

test('a doubt is asked with its cells lit, and the maze waits for the answer', async () => {
  const page = await open();
  await drop(
    page,
    'ring.js',
    `maze = [[${RING_CSV.replaceAll('\n', '],[')}]]\njam = [[1,1],[3,3]]`,
  );
  await shows(page, '#import .legend-question', 'The list "jam"');
  expect(await page.locator('#import-preview .asked').count()).toBe(2);
  expect(await page.isDisabled('#import-accept')).toBe(true);
  await press(page, 'Enter');
  await shows(page, '#import-summary', '6 dots and 2 energizers');
  await press(page, 'Enter');
  expect((await rowsOf(page))[1]).toBe('#o..#');
});

test("a maze that is pasted while a pack's maze is on show fills that maze", async () => {
  const page = await open();
  await paste(page, JSON.stringify({ version: 1, title: 'Two', levels: [SMALL, SMALL] }));
  await paste(page, RING_CSV);
  await page.click('#import-accept');
  expect([
    await page.inputValue('#pack-title'),
    await page.inputValue('#level-name'),
    (await rowsOf(page))[1],
  ]).toEqual(['Two', 'Ring', '#...#']);
});

test("of a file's several mazes any can be picked, and Cancel makes no level", async () => {
  const page = await open();
  const grid = (width: number) =>
    JSON.stringify(
      generateMap({ width, height: 15, seed: 1 }).map((row) =>
        [...row].map((cell) => Number(cell === '#')),
      ),
    );
  const text = `const easy = ${grid(15)};\nconst hard = ${grid(19)};`;
  await paste(page, text);
  await page.click('#import-cancel');
  expect(await page.evaluate(() => localStorage['gridchomp.levels'])).toBeUndefined();
  await paste(page, text);
  await page.selectOption('#import-pick', { index: 1 });
  await page.click('#import-accept');
  expect(await page.inputValue('#map-width')).toBe('19');
});

test('the bot proves a level and shows its run', async () => {
  const page = await open();
  await paste(page, JSON.stringify({ ...SMALL, ghosts: [] }));
  await page.click('#prove');
  await shows(page, '#proof-result', /cleared it in \d+ s.*Difficulty/);
  await page.click('#watch-proof');
  await page.waitForSelector('#board[data-width="7"]');
  await press(page, 'Escape');
  await inPhase(page, 'editing');
  expect(await page.inputValue('#level-name')).toBe('Ring');
});
