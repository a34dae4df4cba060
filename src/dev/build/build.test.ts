import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { readSite } from '../../server/http/site';

const PROJECT = {
  'index.html': '<head><title>Tiny</title></head>',
  'styles/main.css': 'a { color: red }',
  'styles/editor.css': 'b { color: blue }',
  'audio/dot.wav': '',
  'audio/dot.mp3': '',
  'audio/win.wav': '',
  'audio/notes.txt': '',
  'src/cli/main.ts': '',
  'src/embed/element.ts': '',
  'styles/element.css': '',
  'src/embed/library/library.ts': '',
  'src/embed/element-types.ts': '',
  'src/page/offline/service-worker.ts': '',
  'src/page/offline/install/manifest.webmanifest': '{}',
  'src/page/main.ts': `import { a } from './a'; import { b } from './b';
    console.log(a(), b(), AUDIO_FILES);
    import('./one').then(({ one }) => import('./two').then(({ two }) => console.log(one, two)));`,
  'src/page/a.ts': 'let calls = 0; export const a = () => ++calls;',
  'src/page/b.ts': 'let calls = 10; export const b = () => ++calls;',
  'src/page/one.ts': "import { a } from './a'; export const one = 'lazy' + a();",
  'src/page/two.ts': "import { b } from './b'; export const two = 'lazy' + b();",
};
const folder = mkdtempSync(join(tmpdir(), 'gridchomp-tiny-'));
const node = (file: string) =>
  execFileSync(process.execPath, [join(folder, file)], { encoding: 'utf8' });
const builtSite = () => readSite(join(folder, 'dist/site'));

beforeAll(() => {
  const needed = ['dev/build', 'dev/testing/samples', 'formats', 'play', 'rules', 'engine', 'maze'];
  for (const name of ['build.mjs', ...needed.map((name) => `src/${name}`)]) {
    cpSync(name, join(folder, name), { recursive: true });
  }
  for (const [name, text] of Object.entries(PROJECT)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  node('build.mjs');
});
afterAll(() => rmSync(folder, { recursive: true }));

test('the page preloads just the chunks of the first load, which hold no lazy part', () => {
  const site = builtSite();
  const firstLoad = new Set(['main.js']);
  for (const name of firstLoad) {
    const code = String(site.get(name));
    expect(code).not.toContain('lazy');
    for (const [, chunk] of code.matchAll(/(?:import|from)"\.\/(.+?)"/g)) firstLoad.add(chunk);
  }
  const links = String(site.get('index.html')).matchAll(/"modulepreload" href="\.\/(.+?)"/g);
  const preloaded = [...links].map(([, name]) => name);
  expect(preloaded.length).toBeGreaterThan(1);
  expect(new Set(['main.js', ...preloaded])).toEqual(firstLoad);
});

test('the page runs once, and lazy parts share its state', () => {
  expect(node('dist/site/main.js')).toMatch(/^1 11 .*\nlazy2 lazy12\n$/);
});

test('a dropped-in sound replaces the synthesized one', () => {
  expect(node('dist/site/main.js')).toContain(
    '[["dot","./audio/dot.mp3"],["win","./audio/win.wav"]]',
  );
});

test('the site holds the markup, each stylesheet and the sounds in use', () => {
  const names = [...builtSite().keys()].filter((name) => !name.endsWith('.js')).sort();
  expect(names.join(' ')).toBe(
    'audio/dot.mp3 audio/win.wav editor.css index.html main.css manifest.webmanifest',
  );
});

test('the types are written to dist, and to no other folder', () => {
  execFileSync(process.execPath, ['build.mjs', '--outdir', 'other'], { cwd: folder });
  const hasTypes = (outdir: string) => existsSync(join(folder, outdir, 'library.d.ts'));
  expect([hasTypes('dist'), hasTypes('other')]).toEqual([true, false]);
});
