import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ESLint } from 'eslint';

/** Each row is some code in a scratch tree, and what eslint.config.mjs must say about it, if anything. */
const SAMPLES: [folder: string, code: string, complaint?: RegExp][] = [
  ['src/engine', `if (rules.id === 'rush') run();`, /which rule set/],
  ['src/engine', `run('hunt' !== id);`, /which rule set/],
  ['src/engine', 'run(id === `hunt`);', /which rule set/],
  ['src/play', `run(game.rules === arcade);`, /which rule set/],
  ['src/play', `run(id === versus.id);`, /which rule set/],
  ['src/play', `run(game.rules.id.startsWith('a'));`, /which rule set/],
  ['src/page/screens', `switch (id) { case 'orchard': run(); }`, /which rule set/],
  ['src/page/screens', `run(['blitz', 'other'].includes(id));`, /which rule set/],
  ['src/page/screens', `run(new Set(['classic']).has(id));`, /which rule set/],
  ['src/page/screens', `run(rules.id === other.id, mode === 'hunting');`],
  ['src/formats', `run(rules.id === 'rush');`],

  ['src/play', `root.querySelector('a:has(b)');`, /Firefox 115/],
  ['src/page/ui', 'run(`${a}:has(b)`);', /Firefox 115/],
  ['styles', 'a:has(b) { color: red }', /Firefox 115/],
  ['styles', `@property --a { syntax: '*'; inherits: true }`, /Firefox 115/],
  ['styles', '@starting-style { a { color: red } }', /Firefox 115/],

  ['styles', '.attack ~ * { color: red }', /each cell searches/],
  ['styles', '.attack ~ :not(a) { color: red }', /each cell searches/],
  ['styles', '.attack { & ~ [hidden] { color: red } }', /each cell searches/],
  ['styles', '.attack ~ .bar * { color: var(--text) }'],
];

const folder = mkdtempSync(join(tmpdir(), 'gridchomp-lint-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('ESLint complains of each kind of forbidden code, and of no other', () => {
  const files = SAMPLES.map(([inner, code], index) => {
    const file = join(inner, `sample-${index}.${inner === 'styles' ? 'css' : 'ts'}`);
    mkdirSync(join(folder, inner), { recursive: true });
    writeFileSync(join(folder, file), code);
    return file;
  });
  const eslint = resolve('node_modules/eslint/bin/eslint.js');
  const args = [eslint, '--config', resolve('eslint.config.mjs'), '--format', 'json', '.'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const results: ESLint.LintResult[] = JSON.parse(stdout);

  const found = files.map((file, index) => {
    const { messages } = results.find(({ filePath }) => filePath.endsWith(file))!;
    return [SAMPLES[index][1], messages.map(({ message }) => message)];
  });
  expect(found).toEqual(
    SAMPLES.map(([, code, complaint]) => [
      code,
      complaint ? [expect.stringMatching(complaint)] : [],
    ]),
  );
});
