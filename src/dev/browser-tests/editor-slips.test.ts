import type { Page } from 'playwright-core';
import { gameJson, mapSource } from '../../formats/game-export';
import { useServers } from '../testing/served';
import {
  drag,
  inPhase,
  linkOf,
  middleOf,
  paste,
  press,
  RING,
  rowsOf,
  savedLevel,
  shows,
  SMALL,
  useEditor,
} from './editor-page';
import { freezeTime } from './fake-clock';
import { fromMore, onShelf, openGallery, pickGame } from './menus';

const open = useEditor();
const serve = useServers();

const HAUNTED = gameJson({ ...SMALL, ghosts: [{ id: 'red', personality: 'ambusher' }] });
const storedNames = (page: Page) =>
  page.evaluate(() =>
    Object.values(JSON.parse(localStorage['gridchomp.levels'] ?? '{"data":{}}').data).map(
      ({ levels }) => levels[0].level.name,
    ),
  );

async function openWith(text: string) {
  const page = await open();
  await paste(page, text);
  return page;
}

test('a row that has lost its quote, and JSON that has lost a comma, are errors at their place', async () => {
  const page = await openWith(RING.join('\n'));
  await page.fill('#map-source', mapSource(RING).replace("'#.###", '#.###'));
  await shows(page, '#problems li.error', /row 3|line 4/i);
  await page.fill('#map-source', HAUNTED.replace(',\n  "map"', '\n  "map"'));
  await shows(page, '#problems li.error', 'The JSON is broken at line');

  await page.click('#export-json');
  await shows(page, '#export-remark', 'Not saved');
});

test('each visit to the text is an undo step, by Ctrl+Z and by the button alike', async () => {
  const page = await openWith(RING.join('\n'));
  const texts = [1, 2, 3].map((count) =>
    mapSource(RING.with(3, `#${'o'.repeat(count).padEnd(4, '.')}G#`)),
  );
  for (const text of texts) {
    await page.fill('#map-source', text);
    if (text === texts.at(-1)) break;
    await press(page, 'Control+Enter');
    await inPhase(page, 'ready', 'playing');
    await press(page, 'Escape');
  }
  await press(page, 'Control+z');
  expect(await page.inputValue('#map-source')).toBe(texts[1]);
  await page.click('#undo');
  expect(await page.inputValue('#map-source')).toBe(texts[0]);
});

test('Ctrl+Z in a number field takes back what is being typed, and then the step before', async () => {
  const page = await openWith(RING.join('\n'));
  await drag(page, [3, 1]);
  await page.click('#level-ghosts button');
  await page.click('#ghost-speed');
  await press(page, 'Control+a 2 Control+z');
  expect(await page.inputValue('#ghost-speed')).toBe('');
  await press(page, 'Control+z');
  expect(await rowsOf(page)).toEqual(RING);
});

test('with a mistake in the text, the form keeps its changes and painting asks first', async () => {
  const broken = HAUNTED.replace('ambusher', 'ambushr');
  const page = await openWith(broken);
  await page.fill('#level-name', 'Mine');
  await page.selectOption('#level-rules', 'hunt');
  await drag(page, [3, 1]);
  await shows(page, '#broken-text', 'ambushr');
  await page.click('#mend-text');
  expect(await page.inputValue('#map-source:focus')).toBe(broken);
  await page.fill('#map-source', HAUNTED);
  expect(await savedLevel(page)).toEqual({ ...JSON.parse(HAUNTED), name: 'Mine', rules: 'hunt' });

  await page.fill('#map-source', broken);
  await drag(page, [3, 1]);
  await page.click('#drop-text');
  await drag(page, [3, 1]);
  expect((await rowsOf(page))[1]).toBe('#P.#.o#');
});

test('ghost fields keep the focus, an erased ghost leaves the others, and spare G cells are reported', async () => {
  const page = await openWith(RING.with(3, '#.GGGG#').join('\n'));
  await page.click('#level-ghosts li:nth-child(2) button');
  await page.fill('#ghost-speed', '0.5');
  await page.click('#ghost-bites');
  await press(page, 'Control+a 2 Enter');
  expect(await page.innerText('#brushes :has(> :checked)')).toContain('Wall');
  await drag(page, [4, 3]);
  const { cast, ghosts } = await savedLevel(page);
  expect([cast, ghosts]).toEqual([
    { pink: { speed: 0.5, bites: 2 } },
    [{ id: 'red' }, { id: 'pink' }, { id: 'orange' }],
  ]);
  await page.fill('#map-source', RING.with(3, '#.GGGG#').join('\n'));
  await shows(page, '#problems li.warning', /\bG\b.*ghosts|ghosts.*\bG\b/);
});

test('a link plays under the rules that the editor showed', async () => {
  const link = await linkOf(await openWith(RING.join('\n')));
  const friend = await open(link.replace('#', '?rules=hunt#'));
  await friend.waitForSelector('#board[data-width="7"]');
  await openGallery(friend);
  expect(await friend.inputValue('#rules-picker')).toBe('classic');
});

test('text that is no maze makes no level, and a generated maze is kept and says when its size was raised', async () => {
  const page = await openWith('hello there');
  await shows(page, '#editor-notice', /no maze/i);
  expect(await storedNames(page)).toEqual([]);

  await page.click('#open-library');
  await page.fill('#new-width', '9');
  await page.click('#new-generated');
  await shows(page, '#editor-notice', '15 × 21');
  expect(await storedNames(page)).toEqual([await page.inputValue('#level-name')]);
});

test('a double click on Delete deletes one level, which can be brought back', async () => {
  const page = await openWith(gameJson({ ...SMALL, name: 'First' }));
  await paste(page, gameJson({ ...SMALL, name: 'Second' }));
  await page.click('#open-library');
  await page.getByLabel('Delete Second').dblclick();
  expect([await storedNames(page), await page.inputValue('#level-name')]).toEqual([
    ['First'],
    'First',
  ]);
  await page.getByText('Bring back Second').click();
  expect(await storedNames(page)).toEqual(['First', 'Second']);
});

test('the pen stops at the edge of the map, and paints again on its return', async () => {
  const page = await openWith(RING.join('\n'));
  await press(page, '3');
  const [from, to] = [await middleOf(page, 1, 3), await middleOf(page, 4, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const [x, y] of [
    [from.x, from.y + 160],
    [to.x, to.y + 160],
    [to.x, to.y],
  ]) {
    await page.mouse.move(x, y);
  }
  await page.mouse.up();
  expect((await rowsOf(page)).slice(3)).toEqual(['#o..oG#', '#o##o##']);
});

test('lists follow another tab, and a level deleted there stays deleted', async () => {
  const page = await openWith(gameJson(SMALL));
  const [gallery, other] = [await page.context().newPage(), await page.context().newPage()];
  await gallery.goto(page.url().replace('?edit', ''));
  await openGallery(gallery);
  await pickGame(gallery, 'Ring');
  await other.goto(page.url());
  await inPhase(other, 'editing');
  await page.click('#open-library');

  await paste(other, gameJson({ ...SMALL, name: 'Newer' }));
  await shows(page, '#my-levels', 'Newer');
  await other.click('#open-library');
  await other.getByLabel('Delete Ring').click();
  await shows(page, '#editor-notice', 'Ring was deleted in another tab');
  await gallery.waitForSelector('#game-site-classic[aria-current]');
  expect(await onShelf(gallery, 'My levels')).toEqual(['Newer']);

  await press(page, 'Escape');
  await drag(page, [3, 1]);
  await page.reload();
  await inPhase(page, 'editing');
  expect(await storedNames(page)).toEqual(['Newer']);
});

test('a draft with a mistake is refused on one keyboard and in a room', async () => {
  const page = await open(`${(await serve()).url}?edit`);
  await inPhase(page, 'editing');
  await paste(page, gameJson({ ...SMALL, name: 'Typo', map: RING.with(2, '#.#?#.#') }));
  await page.click('#editor-exit');
  await fromMore(page, '#multiplayer');
  await page.selectOption('#seating-maze', { label: 'Typo' });
  await shows(page, '#seating-notice', /row 3, column 4/i);
  expect(await page.isDisabled('#seating-start')).toBe(true);

  await page.click('#seating-back');
  await fromMore(page, '#play-online');
  await page.click('#create-room');
  await page.waitForSelector('#room-seats .own');
  await page.selectOption('#room-maze', { label: 'Typo' });
  await shows(page, '#room-notice', /row 3, column 4/i);
  expect(await page.isDisabled('#room-start')).toBe(true);
});

test('a pause, a caret move and a replaced selection each end an undo step', async () => {
  const page = await open('?edit', { before: freezeTime });
  for (const field of ['#level-name', '#map-source']) {
    await page.fill(field, '');
    for (const keys of ['a b', 'c d', 'ArrowLeft e f', 'Control+a g h']) {
      if (keys === 'c d') await page.clock.fastForward(1000);
      await press(page, keys);
    }
    for (const text of ['gh', 'abcefd', 'abcd', 'ab']) {
      expect([field, await page.inputValue(field)]).toEqual([field, text]);
      await press(page, 'Control+z');
    }
  }
});

test('a field keeps its keys, its caret and a half-typed number while the editor is drawn again', async () => {
  const page = await openWith(gameJson(SMALL));
  // Moving over the map draws the editor again.
  let column = 1;
  const hover = async () => {
    const { x, y } = await middleOf(page, column++, 3);
    await page.mouse.move(x, y);
    await shows(page, '#map-place', `Row 4, column ${column}`);
  };
  for (const field of ['#level-name', '#level-message', '#map-source']) {
    await page.fill(field, 'az');
    await press(page, 'ArrowLeft p');
    await hover();
    await press(page, 'Escape t');
    expect(await page.inputValue(`${field}:focus`)).toBe('aptz');
  }
  await page.focus('#level-speed');
  await press(page, '1 .');
  await hover();
  await press(page, '5 Enter');
  expect(await page.inputValue('#level-speed')).toBe('1.5');
  for (const tooFast of ['9', '8']) {
    await press(page, `Control+a ${tooFast} Enter`);
    expect(await page.inputValue('#level-speed')).toBe('2');
  }
  expect(await page.getAttribute('body', 'data-phase')).toBe('editing');

  // When Back brings a page out of its cache, WebKit resets each field with autocomplete="off".
  const afterReset = await page.$eval(
    '#level-name',
    (field: HTMLInputElement) => field.defaultValue,
  );
  expect(afterReset).toBe('aptz');
});
