import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { useBrowser } from './harness';

const open = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-markdown-'));
afterAll(() => rmSync(folder, { recursive: true }));

const [TOP, BOTTOM] = ['#########\n#P.o.o.o#', '#.o.o.o.#\n#########'];
const MAP = `${TOP}\n# ..o.. #\n${BOTTOM}`;

/** The HTML that these tools make of a map, and what the element should say of it. */
const CHANGED: [html: string, message: RegExp][] = [
  [MAP.replaceAll('\n', ' '), /rows have been collapsed.*JSX/],
  [`<p>${TOP}</p>\n<h1>..o..</h1>\n<p>${BOTTOM}</p>`, /Row 3: Markdown.*heading/],
  [`<p>${TOP}</p><h1>..o..</h1><p>${BOTTOM}</p>`, /Row 3: Markdown.*heading/],
  [`<p>${TOP}\n.o.<s>.</s>o\n${BOTTOM}</p>`, /Row 3: Markdown.*formatting/],
  [`<p>${TOP}\n#.G.o#\n${BOTTOM}</p>`, /Markdown.*paragraph/],
  [`<p>${TOP}</p>\n<hr>\n<p>${BOTTOM}</p>`, /Row 3: Markdown.*formatting/],
  [`${TOP}\n#.&hellip;&hellip;#\n${BOTTOM}`, /Row 3, column 3: .*dots into the one character "…"/],
];
const WHOLE = [
  `<p>${TOP}\n.G.o\n${BOTTOM}</p>`,
  `\n  <pre>${MAP.replaceAll('\n', '\n  ')}</pre>\n`,
  `<pre>${TOP}\n  .<strong>G</strong>.\n${BOTTOM}</pre>`,
  `<ul>${MAP.replace(/.+/g, '<li>$&</li>').replace('# ..o.. #', '  ..o..')}</ul>`,
  `<blockquote>\n${MAP}\n</blockquote>`,
  `<p><code>\n${MAP}\n</code></p>`,
  `\n  <pre>\n${MAP.replace(/^/gm, '    ')}\n  </pre>\n`,
  `\n<pre><code>${MAP}\n</code></pre>\n`,
  `<p>{"version": 1, "message": "<em>Run</em>…", "map": ${JSON.stringify(MAP.split('\n'))}}</p>`,
];

test('a map that Markdown or JSX has changed says so in a small box, and one in <pre> plays', async () => {
  const file = join(folder, 'page.html');
  const script = pathToFileURL(join(process.env.GRIDCHOMP_BUILD!, 'site/embed.js'));
  const elements = [...CHANGED.map(([html]) => html), ...WHOLE].map(
    (html) => `<grid-chomp style="width: 320px">${html}</grid-chomp>`,
  );
  writeFileSync(
    file,
    `<!doctype html><meta charset="utf-8"><script src="${script}"></script>${elements.join('')}
    <grid-chomp src="maze.txt"></grid-chomp>`,
  );
  const { page } = await open(pathToFileURL(file).href);
  const games = page.locator('grid-chomp');
  for (const [index, [, message]] of CHANGED.entries()) {
    const game = games.nth(index);
    const error = game.locator('#mistakes li').first();
    expect(await error.innerText()).toMatch(message);
    const [inner, outer] = [(await error.boundingBox())!, (await game.boundingBox())!];
    expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
    expect(inner.y + inner.height).toBeLessThan(outer.y + outer.height);
  }
  for (const index of WHOLE.keys()) {
    const game = games.nth(CHANGED.length + index);
    await game.locator('#play').waitFor();
    expect(await game.locator('#board .cell').count()).toBe(9 * 5);
  }
  const warnings = (await page.consoleMessages()).filter((told) => told.type() === 'warning');
  expect(warnings.map((told) => told.text())).toEqual([
    expect.stringMatching(/^<grid-chomp>: Row 3: Markdown.*paragraph/),
  ]);
  expect(await games.last().locator('#mistakes li').innerText()).toMatch(
    /disk.*inside the element/,
  );
});
