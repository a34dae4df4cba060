import { readdirSync, readFileSync } from 'node:fs';
import { useFrozenSite } from './frozen-site';

const open = useFrozenSite();

/**
 * Matches a declaration as Prettier lays it out: indented, and up to a semicolon that ends a line.
 */
const DECLARATION = /^ +([a-z][a-z-]*):\s([^{}]+?)(?: !important)?;$/gm;

test('the browser understands every declaration, since it would drop a bad one without a word', async () => {
  const sheets = readdirSync('styles', { recursive: true }).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(`styles/${name}`, 'utf8')).join('');
  const bad = ['grid-template', "'a b' auto / repeat(2, 1fr)"];
  const declarations = [bad, ...[...css.matchAll(DECLARATION)].map((found) => found.slice(1))];
  const { page } = await open();
  const refused = await page.evaluate(
    (all) => all.filter(([property, value]) => !CSS.supports(property, value)),
    declarations,
  );
  expect(declarations.length).toBeGreaterThan(1000);
  expect(refused).toEqual([bad]);
});
