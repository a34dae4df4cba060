import type { Page } from 'playwright-core';
import { axeViolations } from './audit';
import {
  drag,
  linkOf,
  middleOf,
  paste,
  press,
  RING,
  rowsOf,
  savedLevel,
  shows,
  useEditor,
} from './editor-page';
import { freezeTime, runTicks, until } from './fake-clock';

const open = useEditor();

async function newMaze(page: Page, opener: string, name: string, height: number) {
  await page.click(opener);
  await page.fill('#new-width', '13');
  await page.fill('#new-height', String(height));
  await page.click('#new-blank');
  await page.fill('#level-name', name);
}

/** Adds a ready tile or ghost, which leaves its form open and its brush picked. */
async function add(page: Page, kind: 'tile' | 'ghost', name: string) {
  await page.click(`#add-${kind}`);
  await page.locator('#offers button', { has: page.getByText(name, { exact: true }) }).click();
}

async function paintWith(page: Page, brush: string, ...cell: [number, number]) {
  await page.locator('#brushes').getByText(brush, { exact: true }).click({ force: true });
  await drag(page, cell);
}

test('a heist, a trap puzzle and a boss are built by the forms alone, and won from the link', async () => {
  const page = await open();
  await newMaze(page, '#open-library', 'Heist', 5);
  await drag(page, [1, 2], [11, 2]);
  await paintWith(page, 'Floor', 6, 2);
  await paintWith(page, 'Player', 11, 1);
  await add(page, 'ghost', 'Sleeper');
  await page.fill('#ghost-name', 'Old Tom');
  await drag(page, [1, 3]);
  await shows(page, '#map-place', 'Old Tom');
  await add(page, 'ghost', 'Guard');
  await drag(page, [11, 3]);
  await add(page, 'tile', 'Treasure');
  await page.fill('#tile-points', '700');
  await drag(page, [4, 1]);
  await add(page, 'tile', 'Exit');
  await page.click('#also-exit');
  await drag(page, [1, 1]);

  await newMaze(page, '#add-level', 'Lure', 3);
  await paintWith(page, 'Player', 2, 1);
  await paintWith(page, 'Ghost', 11, 1);
  await add(page, 'tile', 'Ghost trap');
  await drag(page, [5, 1]);
  await page.check('#goal-ghosts');
  await page.uncheck('#goal-dots');

  await newMaze(page, '#add-level', 'Showdown', 3);
  await paintWith(page, 'Player', 9, 1);
  await paintWith(page, 'Energizer', 8, 1);
  await paintWith(page, 'Ghost trap', 11, 1);
  await add(page, 'ghost', 'Boss');
  await page.fill('#ghost-bites', '2');
  await drag(page, [1, 1]);
  await page.click('#only-ghosts');
  await page.fill('#pack-title', 'Night Shift');
  expect(await savedLevel(page)).toMatchObject({
    legend: { Z: { ghost: 'sleeper' }, $: { points: 700 }, T: { deadly: 'ghosts' } },
    cast: { sleeper: { name: 'Old Tom', asleep: 3 }, guard: { sight: 5 }, boss: { bites: 2 } },
    levels: [
      { goal: ['dots', 'exit'], map: ['#E  $      P#', '#Z         W#'] },
      { goal: 'ghosts', map: ['# P  T     G#'] },
      { goal: 'ghosts', map: ['#K      oP T#'] },
    ].map(({ goal, map }) => ({ goal, map: expect.arrayContaining(map) })),
  });

  // The eater sets off to the left by himself, which wins each of these.
  const friend = await open(await linkOf(page), { before: freezeTime });
  await until(friend, `document.getElementById('pack-heading').innerText.includes('Night Shift')`);
  await press(friend, 'Enter');
  const ghosts = new Map<string | null, number>();
  for (let turns = 0; (await friend.getAttribute('body', 'data-phase')) !== 'won'; turns++) {
    if (turns === 100) throw new Error('The game was never won.');
    await runTicks(friend, 40);
    const level = await friend.getAttribute('#level', 'data-value');
    if (!ghosts.has(level)) ghosts.set(level, await friend.locator('#board .ghost').count());
  }
  expect([...ghosts.values()]).toEqual([2, 1, 1]);
  expect(await friend.getAttribute('#lives', 'data-value')).toBe('3');
});

test("a tile's form and the legend's text are two views of one row, and axe finds nothing", async () => {
  const page = await open();
  await paste(page, RING.join('\n'));
  expect(await page.locator('#legend-source').count()).toBe(0);
  await add(page, 'tile', 'Spikes');
  await drag(page, [3, 1]);
  await page.selectOption('#tile-deadly', '');
  expect(await page.locator('#tile-pulse').count()).toBe(0);
  await page.locator('#tile-symbol').press('#');
  await shows(page, '#editor-notice', 'A symbol is');
  await page.locator('#tile-symbol').press('<');
  expect(await page.getAttribute('#map .own-tile', 'data-symbol')).toBe('<');
  const text = await page.inputValue('#legend-source');
  expect(text).toContain("'<': { name: 'Spikes' }");

  await page.fill('#legend-source', text.replace("'Spikes'", "'<b>', pulse: [1, 1]"));
  await shows(page, '#legend-mistake', /Line 3.*needs "deadly"/);
  await page.click('#problems .error button');
  const selected = await page.$eval('#legend-source:focus', (field: HTMLTextAreaElement) =>
    field.value.slice(field.selectionStart, field.selectionEnd),
  );
  expect(selected.trim()).toBe("'<': { name: '<b>', pulse: [1, 1] },");
  await page.click('#advanced summary');
  expect(await axeViolations(page)).toEqual([]);
  await page.fill('#legend-source', text.replace("'Spikes'", "'<b>', blocks: 'all'"));
  expect(await page.locator('#inspector :is(input, select)').count()).toBe(3);
  await shows(page, '#inspector-name', '<b>');
  await shows(page, '#removal-outcome', 'empty floor on 1 cell');
  await page.click('#remove-own');
  expect((await rowsOf(page))[1]).toBe('#P. .o#');
  await page.click('#undo');
  expect((await rowsOf(page))[1]).toBe('#P.<.o#');

  await page.click('#add-ghost');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Enter');
  await shows(page, '#ghost-summary', 'Comes straight');
  expect(await axeViolations(page)).toEqual([]);
});

test('shared starts are shown, and the eyedropper, flips and goals work by mouse and keyboard', async () => {
  const page = await open();
  await paste(page, RING.with(1, '#P.>.o#').join('\n'));
  await shows(page, '#map-ghosts', '4 ghosts');
  expect(await page.locator('#map .shared .ghost').count()).toBe(4);
  await page.click('#map-ghosts');
  await press(page, 'Enter');
  expect(await page.locator('#level-ghosts li').count()).toBe(1);

  const arrow = await middleOf(page, 3, 1);
  await page.keyboard.down('Alt');
  await page.mouse.click(arrow.x, arrow.y);
  await page.keyboard.up('Alt');
  await press(page, 'ArrowRight Space ArrowRight i Space ArrowDown Space x');
  expect((await rowsOf(page)).slice(1, 4)).toEqual(['#o<<.P#', '#o###.#', '#G....#']);
  await page.click('#rotate-maze');
  await press(page, 's');
  await drag(page, [3, 1], [3, 2]);
  await page.click('#flip-top-bottom-selection');
  expect((await rowsOf(page)).slice(1, 4)).toEqual(['#Gov#', '#.#o#', '#.#^#']);

  await page.click('#no-ghosts');
  await page.check('#goal-survive');
  await page.fill('#level-light', '4');
  expect(await savedLevel(page)).toMatchObject({
    ghosts: [],
    goal: ['dots', 'survive'],
    timeLimit: 30,
    light: 4,
  });
});

test('on a phone the Add buttons are in sight, and two ghosts with one id have a form each', async () => {
  const page = await open('?edit', { viewport: { width: 360, height: 640 } });
  for (const name of ['+ Add a tile', '+ Add a ghost']) {
    const { y, height } = (await page.getByRole('button', { name }).boundingBox())!;
    expect(y + height).toBeLessThan(640);
  }
  const ghosts = [0.5, 2].map((speed) => ({ id: 'red', speed }));
  await paste(page, JSON.stringify({ version: 1, ghosts, map: RING }));
  await page.locator('#level-ghosts button').nth(1).click();
  expect(await page.inputValue('#ghost-speed')).toBe('2');
  await page.fill('#ghost-speed', '9');
  await press(page, 'Enter');
  await shows(page, '#editor-notice', 'from 0.1 to 3, so 9 became 3');
  expect((await savedLevel(page)).ghosts).toMatchObject([{ speed: 0.5 }, { speed: 3 }]);
});

test('Add a ghost shows each ghost in the picture that it will wear', async () => {
  const page = await open('?edit');
  await page.getByRole('button', { name: 'Look', exact: true }).click();
  await page.getByText('Sea', { exact: true }).click();
  await page.click('#add-ghost');
  const wearsPicture = await page.$$eval('#offers .ghost', (ghosts) =>
    ghosts.map((ghost) =>
      decodeURIComponent(getComputedStyle(ghost, '::after').backgroundImage).includes('🐊'),
    ),
  );
  expect(wearsPicture).toEqual([true, true, true, true, true]);
});
