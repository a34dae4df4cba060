// A stranger's pictures, colours and names stay inside their game, even if no reader has checked them.
import { buildSync } from 'esbuild';
import { createServer } from 'node:http';
import { listen } from '../../cli/listen';
import { colorsInStyle } from '../testing/image-pixels';
import { useBrowser } from './harness';

const open = useBrowser();

/** `play` draws a level in a root, with no reader in between. */
const SCRIPT = `
  import { Game } from './src/engine/game';
  import { showArt, showPicture } from './src/play/art/show';
  import { mountGame } from './src/play/mount';
  import { classic } from './src/rules/classic';

  const nothing = () => {};
  const driver = { advance: nothing, interrupt: nothing, steer: nothing, command: nothing };
  const fit = { smallestCell: 4, fewestCells: 8 };
  function play(root, level) {
    const mounted = mountGame(root, { driver, keyTarget: root, sounds: {}, fit, onPhase: nothing });
    mounted.view.setMotion({ smoothMotion: true, reducedFlashing: false });
    const pack = { version: 1, levels: [level] };
    mounted.view.draw(new Game({ rules: classic, pack, startLevel: 1, seed: 1 }), { rate: 1 });
    return mounted;
  }
  Object.assign(window, { play, showArt, showPicture });
`;

const [LIME, TEAL] = ['#00ff00', '#008080'];
const MAP = ['#########', '#P.oxt~G#', '#########'];
const GAME = '<div style="display:grid;height:180px"></div>';
const BYSTANDERS = `<aside style="--cell:20px"><p class="pacman"></p><p class="dot"></p><p class="ghost ghost-red"></p></aside>`;

const files = new Map<string, [type: string, body: string]>();
const asked: string[] = [];
const server = createServer(({ url = '' }, response) => {
  const [type, body] = files.get(url) ?? ['text/plain', ''];
  asked.push(url);
  response.writeHead(200, { 'content-type': type }).end(body);
});
let origin: string;

beforeAll(async () => {
  const options = { bundle: true, write: false } as const;
  const script = buildSync({ ...options, stdin: { contents: SCRIPT, resolveDir: '.' } });
  const styles = buildSync({ ...options, entryPoints: ['styles/game.css'] });
  const head = `<meta charset="utf-8"><link rel="icon" href="data:,"><link rel="stylesheet" href="/game.css"><script src="/game.js"></script>`;
  files.set('/game.js', ['text/javascript', script.outputFiles[0].text]);
  files.set('/game.css', ['text/css', styles.outputFiles[0].text]);
  files.set('/', ['text/html', `<!doctype html>${head}${BYSTANDERS}${GAME}${GAME}`]);
  origin = await listen(server, 0);
});
afterAll(() => server.close().closeAllConnections());

/** Runs in the page. It gives all of the style of each element that a selector finds. */
function stylesOf(selector: string) {
  return [...document.querySelectorAll(selector)].flatMap((element) =>
    [null, '::before', '::after'].map((layer) => {
      const style = getComputedStyle(element, layer);
      return [...style].map((name) => style.getPropertyValue(name)).join();
    }),
  );
}

function hostileLevels(): object[] {
  const leak = `${origin}leak`;
  const texts = [
    `url(${leak})`,
    `image-set("${leak}"1x)`,
    `red;background:url(${leak})`,
    `x){}}*{background:url(${leak})!important}a:is(`,
    `x,body,aside`,
    `");}}*{background:url(${leak})}`,
    `"/><image/href="${leak}"/><script>top.ran=1</script>`,
    `</style><img/src="${leak}"/onerror="ran=1">`,
    '\ud800\\',
    '__proto__',
  ];
  return texts.map((text) => {
    const id = text.replaceAll(' ', '');
    return {
      version: 1,
      name: text,
      map: MAP,
      goal: ['dots', 'ghosts'],
      walls: text,
      colors: { wall: text, dot: text, background: text },
      palette: { a: text, g: 'lime', [text]: text },
      art: {
        ...{ pacman: text, dot: ['ag', text], energizer: [['a'], text], wall: ['ag'], mud: [text] },
        ...{ ghost: ['ag'], [text]: ['g'], [`ghost-${id}`]: ['g'] },
      },
      cast: { [id]: { name: text, color: text, art: ['ga'] } },
      ghosts: [id, { id, art: text }, { id: 'red', color: text }],
      legend: {
        x: { name: text, take: 'needed', art: text },
        t: { name: text, deadly: 'all', pulse: [1, 1], art: ['a'] },
      },
    };
  });
}

test('hostile values make no request, run no script, and style nothing outside their game', async () => {
  const { page, errors } = await open(origin);
  const outside = 'html, body, aside, aside *';
  const before = await page.evaluate(stylesOf, outside);
  for (const level of hostileLevels()) {
    // JSON keeps `__proto__` as a key, and a lone surrogate as it is.
    await page.evaluate(`{
      const level = JSON.parse(${JSON.stringify(JSON.stringify(level))});
      const [root, swatch] = document.querySelectorAll('body > div');
      window.mounted?.destroy();
      window.mounted = play(root, level);
      showPicture(swatch, level.art.energizer, level.palette);
      new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }`);
    expect(await page.evaluate(stylesOf, outside)).toEqual(before);
    const addresses = (await page.evaluate(stylesOf, '#sprites .ghost, #board .dot')).join();
    expect(colorsInStyle(addresses)).toEqual([LIME]);
    // A dot with an overlong row is an SVG, which names its colours.
    const dot = (await page.evaluate(stylesOf, '#board .dot')).join();
    expect(dot.includes('lime') || colorsInStyle(dot).includes(LIME)).toBe(true);
    expect(addresses).not.toContain('leak');
  }
  // A request that the page makes itself shows that the server would have seen a leak by now.
  await page.evaluate(() => fetch('/last'));
  expect(asked.sort()).toEqual(['/', '/game.css', '/game.js', '/last']);
  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(errors).toEqual([]);
});

test('games on one page keep their own pictures, which go when they do', async () => {
  const { page, errors } = await open(origin);
  const seen = await page.evaluate<
    Record<'apart' | 'inside' | 'after', string[]> & { left: unknown }
  >(`{
    const level = (dot) => ({ version: 1, map: ['#####', '#P.G#', '#####'], art: { dot }, palette: { a: 'lime', b: 'teal' } });
    const imageIn = (root) => getComputedStyle(root.querySelector('.dot')).backgroundImage;
    const [one, other] = document.querySelectorAll('body > div');
    const aside = document.querySelector('aside');
    const games = [play(one, level(['a'])), play(other, level(['b']))];
    const seen = { apart: [one, other, aside].map(imageIn) };

    one.append(aside);
    showArt(aside, {});
    seen.inside = [imageIn(aside)];
    showArt(aside, level(['b']));
    seen.inside.push(imageIn(aside));
    showArt(aside, undefined);

    games.forEach((game) => game.destroy());
    seen.after = [imageIn(aside)];
    seen.left = [document.adoptedStyleSheets.length, one.getAttributeNames().filter((name) => name.startsWith('data-'))];
    seen;
  }`);
  expect(seen.apart.map(colorsInStyle)).toEqual([[LIME], [TEAL], []]);
  expect(seen.inside.map(colorsInStyle)).toEqual([[], [TEAL]]);
  expect(seen.after.map(colorsInStyle)).toEqual([[]]);
  expect(seen.left).toEqual([0, []]);
  expect(errors).toEqual([]);
});
