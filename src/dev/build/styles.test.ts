import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOR_BROWSERS } from './site';

/** CSS that esbuild leaves as it is, with the first Firefox that understands it. */
const SINCE_FIREFOX = { ':has(': 121, '@property': 128, '@starting-style': 129 };

const oldest = Number(/firefox(\d+)/.exec(FOR_BROWSERS.target.join())![1]);
const tooNew = Object.entries(SINCE_FIREFOX).filter(([, since]) => since > oldest);

/** Scripts have selectors too. */
const sources = ['styles', 'src']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.(css|html|ts)$/.test(path) && !/\.test\.ts$|browser-tests/.test(path));

test.each(tooNew)('nothing uses %s, which the oldest Firefox that we build for lacks', (text) => {
  expect(sources).toContain(join('styles', 'main.css'));
  expect(sources.filter((path) => readFileSync(path, 'utf8').includes(text))).toEqual([]);
});

test('no selector makes each cell search all the cells before it, which takes seconds on a big maze', () => {
  const anyLaterSibling = /^.*~ [*:[].*[,{]$/gm;
  const found = sources
    .filter((path) => path.endsWith('.css'))
    .flatMap((path) => readFileSync(path, 'utf8').match(anyLaterSibling) ?? []);
  expect('.attack ~ * {').toMatch(anyLaterSibling);
  expect(found).toEqual([]);
});
