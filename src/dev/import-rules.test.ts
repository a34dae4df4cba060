import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';

const STATEMENTS = {
  imports: (path: string) => `import { value } from '${path}';`,
  're-exports': (path: string) => `export * from '${path}';`,
  'lazily imports': (path: string) => `void import('${path}');`,
  'takes a type from': (path: string) => `import type { Type } from '${path}';`,
};

/**
 * Each row is an import in a scratch tree, and the rule of .dependency-cruiser.mjs that it breaks.
 */
const IMPORTS: [from: string, how: keyof typeof STATEMENTS, to: string, rule?: string][] = [
  ['engine/a', 'imports', 'maze/z'],
  ['formats/a', 'imports', 'maze/z'],
  ['maze/a', 'imports', 'engine/z', 'wrong-direction'],
  ['maze/b', 're-exports', 'engine/z', 'wrong-direction'],
  ['maze/c', 'takes a type from', 'engine/z', 'wrong-direction'],
  ['maze/d.test', 'imports', 'engine/z'],
  ['maze/e', 'imports', 'dev/z', 'wrong-direction'],
  ['play/a', 'lazily imports', 'rules/z', 'wrong-direction'],
  ['server/a', 'imports', 'import/z', 'wrong-direction'],
  ['cli/a', 'imports', 'play/z', 'wrong-direction'],
  ['levels/a', 'takes a type from', 'engine/z'],
  ['levels/b', 'imports', 'engine/z', 'wrong-direction'],
  ['page/storage/a', 'imports', 'formats/z'],
  ['page/storage/b', 'imports', 'play/z', 'wrong-direction'],
  ['stray/a', 'imports', 'maze/z', 'folder-without-directions'],

  ['bot/a', 'imports', 'bot/b', 'run-time-cycle'],
  ['bot/b', 'imports', 'bot/a'],
  ['bot/c', 'imports', 'bot/d', 'run-time-cycle'],
  ['bot/d', 'lazily imports', 'bot/c'],
  ['bot/e', 'imports', 'bot/f'],
  ['bot/f', 'takes a type from', 'bot/e'],

  ['page/routes', 'lazily imports', 'page/editor/z'],
  ['page/routes', 'imports', 'page/online/z', 'lazy-part-imported-statically'],
  ['page/a', 'lazily imports', 'page/editor/z', 'lazy-part-outside-routes'],
  ['page/editor/a', 'imports', 'page/z', 'wrong-direction'],
  ['page/routes', 'lazily imports', 'page/game-in-file'],
  ['page/game-in-file', 'imports', 'import/z'],
  ['page/b', 'imports', 'page/game-in-file', 'lazy-part-outside-routes'],
  ['page/c', 'imports', 'import/z', 'importer-in-the-first-load'],

  ['embed/library/a', 'imports', 'import/z'],
  ['embed/library/b', 'imports', 'embed/element', 'wrong-direction'],
  ['embed/element', 'imports', 'play/z'],
  ['embed/a', 'imports', 'import/z', 'element-reaches-import'],

  ['server/b', 'imports', 'node:fs'],
  ['server/protocol/a', 'imports', 'node:fs', 'node-module-in-browser-code'],
  ['page/ui/a', 'imports', 'no-such-package', 'unresolved'],
];

const folder = mkdtempSync(join(tmpdir(), 'gridchomp-imports-'));
afterAll(() => rmSync(folder, { recursive: true }));

function addLine(name: string, line: string) {
  const file = join(folder, 'src', `${name}.ts`);
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${line}\n`);
}

test('dependency-cruiser fails on each kind of forbidden import, and on no other', () => {
  cpSync('.dependency-cruiser.mjs', join(folder, '.dependency-cruiser.mjs'));
  for (const [from, how, to] of IMPORTS) {
    const isOurs = to.includes('/');
    if (isOurs) addLine(to, '');
    addLine(from, STATEMENTS[how](isOurs ? `./${posix.relative(dirname(from), to)}` : to));
  }
  const depcruise = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { status, stdout } = spawnSync(process.execPath, [depcruise, 'src'], {
    cwd: folder,
    env: { NO_COLOR: '1' },
    encoding: 'utf8',
  });

  const found = [...stdout.matchAll(/error (\S+: \S+)/g)].map(([, fault]) => fault);
  const expected = IMPORTS.flatMap(([from, , , rule]) => (rule ? `${rule}: src/${from}.ts` : []));
  expect(found.sort()).toEqual(expected.sort());
  expect(status).toBe(expected.length);
});
