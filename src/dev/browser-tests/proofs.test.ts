import { drag, inPhase, paste, press, shows, useEditor } from './editor-page';

const open = useEditor();

const PACK = {
  version: 1,
  levels: [
    { name: 'Hall', map: ['#######', '#....P#', '#######'], ghosts: [] },
    {
      name: 'Blocked',
      map: ['#######', '#...GP#', '#######'],
      ghosts: [{ id: 'red', name: 'Tom', speed: 0.1 }],
    },
    { name: 'Pockets', map: ['#########', '#.<.P.>.#', '#########'], ghosts: [], timeLimit: 3 },
  ],
};

test('a failed proof teaches, and a playtest’s clear is a proof until the maze changes', async () => {
  const page = await open();
  const badges = () => page.locator('#pack-levels .badge').allTextContents();
  const show = (number: number) => page.click(`#pack-levels li:nth-child(${number}) button`);
  const watch = async (button: string, width: number) => {
    await page.click(button);
    await page.waitForSelector(`body[data-phase="replay"] #board[data-width="${width}"]`);
    await press(page, 'Escape');
    await inPhase(page, 'editing');
  };
  await paste(page, JSON.stringify(PACK));

  // The eater starts facing left, so he clears the hall by himself.
  await page.click('#playtest');
  await inPhase(page, 'cleared');
  await press(page, 'Escape');
  await shows(page, '#own-clear', 'You cleared it in 1 s, without losing a life.');
  await page.click('#take-par');
  expect(await page.inputValue('#level-par')).toBe('1');
  await page.fill('#level-name', 'Corridor');
  expect(await badges()).toEqual(['you won', '', '']);
  await watch('#watch-own-clear', 7);

  await page.click('#prove-all');
  await shows(page, '#proof-result', /2 of 3 mazes. Not cleared: level 2/);
  expect(await badges()).toEqual([
    'easy 0.0\nyou won',
    'not cleared',
    expect.stringMatching(/^[a-z]+ [\d.]+\nlost a life$/),
  ]);
  await show(3);
  await shows(page, '#proof-result', /only by losing 1 of its lives. .* though there may be one/);
  await shows(page, '#proof-key', 'Out of time');

  await show(2);
  await shows(page, '#proof-result', 'Its best run left 3 dots.');
  await shows(page, '#proof-key', 'Caught by Tom');
  const first = await page.locator('#map .rows > :nth-child(2) > :nth-child(2)').boundingBox();
  const ring = await page.locator('#map .was-left').boundingBox();
  expect(ring).toEqual({ ...first, width: 3 * first!.width });
  expect(await page.locator('#map .life-lost').count()).toBeGreaterThan(0);
  await page.click('#proof-key >> text=The dots');
  await shows(page, '#map-place', 'Row 2, column 2');
  await watch('#watch-proof', 7);
  await press(page, '4');
  await drag(page, [2, 1]);
  expect(await page.locator('#proof-marks > *, #proof-key').count()).toBe(0);

  await page.reload();
  await inPhase(page, 'editing');
  await show(1);
  await shows(page, '#own-clear', 'You cleared it');
  await press(page, '4');
  await drag(page, [2, 1]);
  expect(await badges()).toEqual(['', '', '']);
});
