// A short tour of the site in Firefox and WebKit, in real time. `npm run test:tour` runs it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { By, Key } from 'selenium-webdriver';
import { gameHash } from '../../formats/game-link';
import { readSite } from '../../server/http/site';
import { plughole } from '../testing/samples/plughole';
import { useBrowser, useHost } from './harness';
import { useOtherBrowser } from './other-browsers';
import { GOLD } from './pixels';
import { SNACKS } from './small-games';

const PATIENCE_MS = 30_000;
const REPLAY = readFileSync('src/formats/replay/fixtures/released/classic-2.txt', 'utf8').trim();

/** WebDriver doesn't report a page's errors, so this script goes first in each page to list them. */
const COLLECT_ERRORS = `<script>
  window.errors = [];
  console.error = (...parts) => errors.push('Console: ' + parts.join(' '));
  addEventListener('unhandledrejection', ({ reason }) => errors.push('Rejected: ' + reason));
  addEventListener('error', ({ message, target }) => {
    errors.push(message ?? 'Not loaded: ' + (target.src ?? target.href));
  }, true);
</script>`;

const GUEST_PAGE = `<!doctype html>
<html lang="en"><head>
<link rel="icon" href="data:,">
<script src="embed.js"></script>
</head><body>
<grid-chomp>{ "version": 1, "ghosts": [], "map": ["######", "#...P#", "######"] }</grid-chomp>
<output></output>
<script>
  addEventListener('gridchomp-end', ({ detail }) => {
    document.querySelector('output').textContent = detail.won ? 'Won' : 'Lost';
  });
</script>`;

/** With no press, the eater freezes a sleeper in the dark, takes the cheese, and waits in the hole. */
const CELLAR = {
  version: 1,
  name: 'Cellar',
  light: 3,
  goal: ['dots', 'survive', 'exit'],
  timeLimit: 3,
  ghosts: [{ id: 'red', asleep: 1 }],
  legend: {
    E: { name: 'Hole', exit: true },
    $: { name: 'Cheese', take: 'needed' },
    '*': { effect: 'freeze' },
  },
  map: ['#############', '#E$*P      G#', '#############'],
} as const;

const openInChromium = useBrowser();
const { sites, urlOf, missing, delays } = useHost();
let chromiumsScore: number;

beforeAll(async () => {
  const built = readSite(join(process.env.GRIDCHOMP_BUILD!, 'site'));
  const watched = (html: unknown) =>
    Buffer.from(String(html).replace('<script', `${COLLECT_ERRORS}<script`));
  sites.tour = new Map(built)
    .set('index.html', watched(built.get('index.html')))
    .set('guest.html', watched(GUEST_PAGE));

  const { page } = await openInChromium(urlOf(`tour/${REPLAY}`));
  await page.waitForSelector('#replay-bar');
  await page.keyboard.press('End');
  await page.waitForSelector('.replay-caption:has-text("Game over")');
  chromiumsScore = Number(await page.getAttribute('#score', 'data-value'));
});

describe.each(['Firefox', 'WebKit'] as const)('in %s', (name) => {
  const { driver, screenshot } = useOtherBrowser(name);

  const read = <Value>(expression: string) => driver().executeScript<Value>(`return ${expression}`);
  const press = (...keys: string[]) =>
    driver()
      .actions()
      .sendKeys(...keys)
      .perform();
  const score = () => read<number>(`Number(document.getElementById('score').dataset.value)`);

  async function open(address: string, site = 'tour') {
    // A change of only the hash would not load the page again.
    await driver().get('about:blank');
    await driver().get(urlOf(`${site}/${address}`));
  }

  /** Waits until an element takes up room on the page and holds some text. */
  async function sees(selector: string, text = '') {
    const isShown = (selector: string, text: string) =>
      [...document.querySelectorAll(selector)].some(
        (element) =>
          element.getBoundingClientRect().width > 0 && element.textContent.includes(text),
      );
    const check = () => driver().executeScript(isShown, selector, text);
    await driver().wait(check, PATIENCE_MS, `Never saw ${selector} ${text}`);
  }

  async function click(selector: string) {
    await sees(selector);
    await driver().findElement(By.css(selector)).click();
  }

  /** Takes a screenshot, and gives a way to count its pixels of exactly one colour. */
  async function photograph() {
    const { data } = PNG.sync.read(await screenshot());
    const counts = new Map<number, number>();
    for (let at = 0; at < data.length; at += 4) {
      const colour = data.readUIntBE(at, 3);
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
    }
    return (colour: string) => counts.get(parseInt(colour.slice(1), 16)) ?? 0;
  }

  afterEach(async () => {
    expect([...(await read<string[]>('window.errors')), ...missing.splice(0)]).toEqual([]);
  });

  test('a game starts, is steered to its dots, and pauses', async () => {
    await open('?seed=1');
    await click('#play');
    await sees('[data-phase=playing] #board .pacman');
    await press(Key.ARROW_RIGHT);
    await sees('#board .pacman.faces-right');
    await sees('#score:not([data-value="0"])');
    await press('p');
    await sees('#pause');
  });

  test("a pack's link plays to the end screen, which starts another game", async () => {
    await open(gameHash({ ...SNACKS, levels: SNACKS.levels.slice(0, 2) }));
    await sees('#pack-title', 'Snacks');
    await click('#play');
    await sees('#maze-name', 'Slice');
    await sees('[data-phase=won] #end');
    expect(await score()).toBeGreaterThanOrEqual(50);
    // The end screen ignores presses at first, in case the player is still steering.
    await driver().wait(async () => {
      await click('#again');
      return read(`document.body.dataset.phase !== 'won'`);
    });
    await sees('#maze-name', 'Crumb');
  });

  test("a designer's dark maze shows its goals and effects, and is won at its exit", async () => {
    await open(gameHash(CELLAR));
    await sees('#pack-title', 'Cellar');
    await click('#play');
    await sees('.darkness');
    await sees('.sign.unlit.frozen');
    await sees('#effects', 'Freeze');
    await sees('#goals .done', 'Cheese');
    await sees('#end-remark', 'You reached the Hole.');
  });

  test("Plughole's first maze is painted in its own pictures, and is steered to its soap", async () => {
    await open(`?seed=1${gameHash({ ...plughole, levels: plughole.levels.slice(0, 1) })}`);
    await sees('body', 'Someone pulled the plug');
    await click('#play');
    await sees('#message-text', 'Duck has gone down the plughole!');
    // The game waits for a key, so the picture is the same however slow the browser is. Only the maze shows.
    await read(`document.head.append(Object.assign(document.createElement('style'), {
      textContent: '#message, #hud, #goals, #status { opacity: 0 !important }',
    }))`);
    const { r: submarine, o: crab, P: soap, a: bubble } = plughole.palette!;
    const unpainted = async () => {
      const count = await photograph();
      const colours = Object.entries({ submarine, crab, soap, bubble });
      return colours.filter(([, colour]) => count(colour) < 50).map(([thing]) => thing);
    };
    await driver().wait(async () => (await unpainted()).length === 0, PATIENCE_MS, 'No pictures');
    expect((await photograph())(GOLD)).toBe(0);

    await press(Key.ARROW_LEFT);
    await sees('#board .frightened');
    expect(await score()).toBeGreaterThanOrEqual(110);
  });

  test("new elements are drawn while the editor's stylesheet is on its way", async () => {
    // This copy of the site has no service worker yet, which would answer at once.
    sites.slow = sites.tour;
    let deliver!: () => void;
    delays.set('/slow/editor.css', new Promise<void>((resolve) => (deliver = resolve)));
    try {
      await open(`?seed=1${gameHash(CELLAR)}`, 'slow');
      await sees('#pack-title', 'Cellar');
      await click('#edit');
      // Measuring an element would make WebKit draw it, so an observer tells whether it is drawn.
      const width = await driver().executeAsyncScript<number>(`
        const added = document.body.appendChild(document.createElement('p'));
        const observer = new IntersectionObserver(([entry]) => arguments[0](entry.boundingClientRect.width));
        observer.observe(added);`);
      expect(width).toBeGreaterThan(0);
      expect(await read('document.body.dataset.phase')).toBe('title');
    } finally {
      deliver();
    }
    await sees('#map');
  });

  test('the editor refuses a deeply nested file, paints a cell, reports a mistake, and makes a link that opens', async () => {
    await open('?edit');
    await sees('#map');
    // Each engine throws its own kind of error when the XML parser runs out of stack.
    await read(`(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['<map width="9">' + '<a>'.repeat(200_000)], 'deep.tmx'));
      const drop = new DragEvent('drop', { dataTransfer, bubbles: true });
      document.getElementById('map-area').dispatchEvent(drop);
    })()`);
    await sees('body', 'it is nested too deeply');

    await click('#open-library');
    await click('#new-blank');
    const source = () => read<string>(`document.getElementById('map-source').value`);
    const blank = await source();
    await press('5');
    const cell = `document.querySelector('#map .rows > :nth-child(2) > :nth-child(3)')`;
    const { x, y, width, height } = await read<DOMRect>(`${cell}.getBoundingClientRect().toJSON()`);
    const middle = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    await driver().actions().move(middle).click().perform();
    await driver().wait(async () => (await source()) !== blank, PATIENCE_MS, 'Nothing was painted');

    async function typeMap(row: string) {
      const field = await driver().findElement(By.id('map-source'));
      await driver().executeScript('arguments[0].focus(); arguments[0].select()', field);
      await press('#######', Key.RETURN, row, Key.RETURN, '#######');
      expect(await source()).toBe(`#######\n${row}\n#######`);
      // Firefox scrolls to the caret in the next frame, which would undo a quicker click on a tab.
      await driver().executeAsyncScript('requestAnimationFrame(arguments[0])');
    }
    await typeMap('#P.#.G#');
    await sees('#problems li.error');
    await typeMap('#P...G#');
    const isMended = () => read(`!document.querySelector('#problems li.error')`);
    await driver().wait(isMended, PATIENCE_MS, 'The mistake is still listed');
    await click('#show-share');
    await click('#export-link');
    await sees('#level-link');
    const link = await read<string>(`document.getElementById('level-link').value`);
    expect(await read('window.errors')).toEqual([]);
    await open(new URL(link).hash);
    await sees('#board[data-width="7"]');
  });

  test('the element plays on another page, and tells it the result', async () => {
    await open('guest.html');
    const find = () =>
      read(`document.querySelector('grid-chomp').shadowRoot?.getElementById('play')`);
    await (await driver().wait(find, PATIENCE_MS)).click();
    await sees('output', 'Won');
  });

  test("a replay ends with Chromium's score", async () => {
    await open(REPLAY);
    await sees('#replay-bar');
    await press(Key.END);
    await sees('.replay-caption', 'Game over');
    expect(chromiumsScore).toBeGreaterThan(0);
    expect(await score()).toBe(chromiumsScore);
  });

  test('an error on the page would fail the tour', async () => {
    await open('guest.html');
    await read(`document.head.append(Object.assign(document.createElement('script'), {
      text: "console.error('one'); throw new Error('two');",
    }))`);
    expect(await read('errors.splice(0)')).toEqual(['Console: one', expect.stringMatching(/two/)]);
  });
});
