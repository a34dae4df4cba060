import type { Locator } from 'playwright-core';
import { PNG } from 'pngjs';
import { gamePage } from '../../formats/page-export';
import { freezeTime, runTicks } from './fake-clock';
import { useFork } from './fork-copy';
import { useBrowser, useHost } from './harness';
import { photograph } from './pixels';

const LEVEL = {
  map: ['###########', '#P.. o ~1a#', '# ####### #', '#  A1 G G #', '###########'],
  ghosts: [
    { id: 'red', speed: 0.1 },
    { id: 'pink', speed: 0.1 },
  ],
};
const cellOf = (symbol: string, from = 0) => LEVEL.map.join('').indexOf(symbol, from);

/** The eater's picture has a front and a back, to show which way it is turned. */
const [FRONT, BACK] = ['#00ff00', '#ff00ff'];
const FLAT = {
  ghost: '#112299',
  'ghost-pink': '#991122',
  frightened: '#229911',
  dot: '#00ffff',
  energizer: '#888800',
  mud: '#008888',
  teleporter: '#880088',
  'gate-key': '#ff8888',
  'gate-a': '#8888ff',
};

const open = useBrowser();
const { sites, urlOf } = useHost();
const fork = useFork();

function png(...colours: string[]) {
  const picture = new PNG({ width: colours.length, height: colours.length });
  const row = Buffer.from(colours.map((colour) => `${colour.slice(1)}ff`).join(''), 'hex');
  picture.data.fill(row);
  return PNG.sync.write(picture);
}

async function shows(part: Locator, colour: string) {
  const { data } = PNG.sync.read(await part.screenshot());
  return data.includes(Buffer.from(`${colour.slice(1)}ff`, 'hex'));
}

beforeAll(() => {
  fork.setMazes({ classic: [LEVEL] });
  fork.save('styles/sprites/Pacman.PNG', png(BACK, FRONT));
  for (const [name, colour] of Object.entries(FLAT)) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${colour}"/></svg>`;
    fork.save(`styles/sprites/${name}.svg`, svg);
  }
  fork.save('styles/page/paper.png', png('#123456'));
  fork.save('styles/page/logo.css', '#logo { background: url(./paper.png); }');
  sites.fork = fork.build();
});

describe.each(['no-preference', 'reduce'] as const)('with reduced motion: %s', (reducedMotion) => {
  async function play() {
    const { page, errors } = await open(urlOf('fork/'), { before: freezeTime, reducedMotion });
    await page.addStyleTag({ content: '#banner { display: none }' });
    await page.keyboard.press('Enter');
    await runTicks(page, 2);
    expect(errors).toEqual([]);
    return page;
  }

  test('each picture is painted in its place', async () => {
    const page = await play();
    const { share } = await photograph(page);
    const places = {
      ...{ ghost: cellOf('G'), 'ghost-pink': cellOf('G', cellOf('G') + 1), dot: cellOf('.') + 1 },
      ...{ energizer: cellOf('o'), mud: cellOf('~'), teleporter: cellOf('1') },
      ...{ 'gate-key': cellOf('a'), 'gate-a': cellOf('A') },
    };
    const missing = Object.entries(places).filter(([name, cell]) => share(cell, FLAT[name]) < 0.25);
    expect(missing).toEqual([]);
    expect(share(cellOf('P'), FRONT)).toBeGreaterThan(0.3);
    expect(await shows(page.locator('#lives'), FRONT)).toBe(true);
  });

  test('frightened ghosts change picture', async () => {
    const page = await play();
    await page.keyboard.press('ArrowRight');
    while ((await page.locator('#board .frightened').count()) === 0) await runTicks(page, 10);
    expect(await shows(page.locator('#maze'), FLAT.frightened)).toBe(true);
    expect(await shows(page.locator('#maze'), FLAT.ghost)).toBe(false);
  });
});

test.each([
  ['right', 1],
  ['left', -1],
  ['down', 11],
  ['up', -11],
])("facing %s, the front of the eater's picture is on that side", async (way, step) => {
  const { page } = await open(urlOf('fork/'), { before: freezeTime, reducedMotion: 'reduce' });
  await page.keyboard.press('Enter');
  await page.$eval(
    '#board .pacman',
    (cell, to) => (cell.className = `cell pacman faces-${to}`),
    way,
  );
  const { share } = await photograph(page);
  expect(share(cellOf('P') + step, FRONT)).toBeGreaterThan(0.1);
  expect(share(cellOf('P') - step, BACK)).toBeGreaterThan(0.1);
});

test("the title's portraits and the editor have them, and a stylesheet may name a PNG", async () => {
  const { page, errors } = await open(urlOf('fork/'));
  expect(await shows(page.locator('#ghost-list'), FLAT.ghost)).toBe(true);
  expect(await shows(page.locator('#ghost-list'), FLAT['ghost-pink'])).toBe(true);
  expect(await shows(page.locator('#logo'), '#123456')).toBe(true);
  await page.click('#edit');
  await page.waitForSelector('#map .pacman');
  expect(await shows(page.locator('#map'), FRONT)).toBe(true);
  expect(errors).toEqual([]);
});

test('an exported game has them, in its element', async () => {
  const { page, requests } = await open('about:blank');
  await page.setContent(gamePage(LEVEL, String(sites.fork.get('embed.js'))));
  await page.waitForSelector('#board .pacman');
  expect(await shows(page.locator('grid-chomp'), FRONT)).toBe(true);
  expect(await shows(page.locator('grid-chomp'), FLAT.dot)).toBe(true);
  expect(requests).toEqual([]);
});

test.each([
  ['hero.png', png(FRONT), /hero.png names no sprite. The names are: pacman, ghost, .*cherries/],
  ['pacman.gif', png(FRONT), /pacman.gif is for the same sprite as Pacman.PNG/],
  ['eaten.bmp', 'BM', /eaten.bmp must be a PNG, SVG/],
  ['eaten.png', 'Not found', /eaten.png holds no picture/],
  ['eaten.jpg', Buffer.alloc(500_001), /eaten.jpg is over 500 kB/],
])('%s fails the build, and says why', (name, content, message) => {
  fork.save(`styles/sprites/${name}`, content);
  expect(fork.build).toThrow(message);
  fork.remove(`styles/sprites/${name}`);
});
