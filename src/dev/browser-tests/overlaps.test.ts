import { useBrowser } from './harness';
import { findOverlaps } from './overlaps';

const open = useBrowser();

const at = (top: number, more = '') =>
  `style="position: absolute; left: 9px; top: ${top}px; ${more}"`;
const DIALOG = `<div id="sheet" class="screen dialog" ${at(0, 'height: 90px')}><button id="in">In</button></div>`;

test.each([
  [
    'two buttons',
    `<button id="a">A</button><button id="b" ${at(9)}>B</button>`,
    ['#b lies over #a'],
  ],
  ['two lines', `<div id="a">Aaa</div><div id="b" ${at(9)}>Bbb</div>`, ['#b lies over #a']],
  [
    'a button over a screen',
    `${DIALOG}<button id="b" ${at(50)}>B</button>`,
    ['#b lies over #sheet'],
  ],
  ['a button under a screen', `<button>B</button>${DIALOG}`, []],
  ['a line scrolled away', '<div style="height: 0; overflow: auto">Aaa</div><div>Bbb</div>', []],
])('the overlap check, given %s', async (_, markup, expected) => {
  const { page } = await open('about:blank');
  await page.setContent(markup);
  expect(await page.evaluate(findOverlaps)).toEqual(expected);
});
