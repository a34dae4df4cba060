import { readFileSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { build, type BuildOptions, type BuildResult, type Metafile } from 'esbuild';
import { sortBy } from 'lodash-es';
import { editFile, editPage, type Files, filesOf, IN_MEMORY, namesIn, soundFiles } from './files';
import type { Fork } from './fork';
import { recolored } from './icon';
import { USES_SAMPLES } from './samples';
import { themedManifest, themedPage } from './theme';

const PAGE_ENTRY = 'src/page/main.ts';
/** The manifest and icons, which take the site's title and colours. */
const INSTALL_FOLDER = 'src/page/offline/install';
/**
 * A stylesheet's `url()` may name these types of file. We ship none, so a test's build leaves out
 * any that a fork has added.
 */
const ASSET_LOADERS = Object.fromEntries(
  ['.png', '.gif', '.webp', '.jpg', '.jpeg', '.avif', '.woff', '.woff2', '.ttf', '.otf']
    .flatMap((extension) => [extension, extension.toUpperCase()])
    .map((extension) => [extension, USES_SAMPLES ? 'empty' : 'dataurl'] as const),
);

/** The esbuild options of the site and of the element. */
export const FOR_BROWSERS = {
  ...IN_MEMORY,
  minify: true,
  charset: 'utf8',
  // eslint.config.mjs forbids the CSS that these browsers lack and that esbuild can't rewrite.
  target: ['es2022', 'chrome111', 'firefox115', 'safari16.4'],
  loader: { ...ASSET_LOADERS, '.svg': 'dataurl' },
  logOverride: { 'css-syntax-error': 'error' },
} satisfies BuildOptions;

export type PageOptions = BuildOptions & { entryPoints: string[]; metafile: true };
export type Bundler = (options: PageOptions) => Promise<BuildResult<PageOptions>>;

/** Builds the static site. The dev server passes a bundler that reuses its earlier work. */
export async function buildSite(fork: Fork, bundle: Bundler = build): Promise<Files> {
  const sounds = findSounds();
  const [result, workers] = await Promise.all([bundle(pageOptions(sounds)), buildWorkers()]);
  const site = new Map([...filesOf(result), ...workers]);
  for (const path of ['index.html', ...[...sounds.values()].map((name) => `audio/${name}`)]) {
    site.set(path, readFileSync(path));
  }
  for (const name of namesIn(INSTALL_FOLDER)) {
    const file = readFileSync(join(INSTALL_FOLDER, name));
    site.set(name, name.endsWith('.png') ? recolored(file, fork.site) : file);
  }
  editFile(site, 'manifest.webmanifest', (json) => themedManifest(json, fork.site));
  editFile(site, 'main.css', (css) => css + fork.css);
  return editPage(site, (html) =>
    themedPage(withServerAddress(withPreloads(html, result.metafile)), fork.site),
  );
}

/** Builds each of the editor's web workers as one whole script. */
async function buildWorkers(): Promise<Files> {
  const entryPoints = namesIn('src/page/editor')
    .filter((name) => name.endsWith('.worker.ts'))
    .map((name) => `src/page/editor/${name}`);
  return filesOf(await build({ ...FOR_BROWSERS, entryPoints, format: 'iife' }));
}

/**
 * Finds each sound's file in audio/. The synthesizer writes WAV, so a file in any other format is a
 * fork's own and wins.
 */
export function findSounds(): Map<string, string> {
  const wavFirst = sortBy(soundFiles(), (name) => extname(name) !== '.wav');
  return new Map(wavFirst.map((name) => [parse(name).name, name]));
}

function pageOptions(sounds: Map<string, string>): PageOptions {
  const urls = [...sounds].map(([sound, name]) => [sound, `./audio/${encodeURIComponent(name)}`]);
  return {
    ...FOR_BROWSERS,
    entryPoints: [PAGE_ENTRY, 'styles/main.css', 'styles/editor.css'],
    entryNames: '[name]',
    splitting: true,
    // This is JSON text, because for an object esbuild would add a set-up call to every module.
    define: { AUDIO_FILES: JSON.stringify(JSON.stringify(urls)) },
  };
}

/** Names in the page every chunk that main.js needs, so that all are fetched in one round. */
function withPreloads(html: string, { outputs }: Metafile): string {
  const scripts = new Set(['main.js']);
  for (const script of scripts) {
    for (const { kind, path } of outputs[script].imports) {
      if (kind === 'import-statement') scripts.add(path);
    }
  }
  const [, ...chunks] = scripts;
  const links = chunks.map((chunk) => `<link rel="modulepreload" href="./${chunk}" />\n`);
  return html.replace('</head>', `${links.join('')}</head>`);
}

/** Points the page at the server that GRIDCHOMP_SERVER names, if it names one. */
function withServerAddress(html: string): string {
  const address = process.env.GRIDCHOMP_SERVER?.trim();
  if (!address) return html;
  if (!/^https?:\/\/[^\s"&?#@]+$/i.test(address) || !URL.canParse(address)) {
    throw new Error(
      `GRIDCHOMP_SERVER must be an address like https://example.com, not "${address}".`,
    );
  }
  const content = /(?<=<meta name="gridchomp-server" content=")[^"]*/;
  return html.replace(content, () => new URL(address).href);
}
