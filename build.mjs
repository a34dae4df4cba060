// node build.mjs [--outdir DIR]     writes DIR/site/ and DIR/cli.js; DIR is dist unless given
// node build.mjs --serve [--port N] serves the page from memory, and rebuilds it on every save
// node build.mjs --run FILE [ARGS]  bundles one of the TypeScript tools and runs it
// GRIDCHOMP_SERVER=URL in the environment points the site at a server: see docs/hosting.md.
import { Buffer } from 'node:buffer';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, parse, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';

const ROOT = import.meta.dirname;
const PAGE_ENTRY = join(ROOT, 'src/page/main.ts');
const INSTALL_FOLDER = 'src/page/offline/install';
const AUDIO_NAME = /^[^.].*\.(wav|mp3|ogg|oga|opus|m4a|mp4|aac|flac|webm|weba|aiff?|caf)$/i;

const SHARED = { absWorkingDir: ROOT, bundle: true, format: 'esm', write: false };
const FOR_NODE = {
  ...SHARED,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The server's packages are installed beside the command, and load only when it serves.
  external: ['fastify', '@fastify/*', 'socket.io', 'kysely', 'libsql', 'pg'],
};

/**
 * esbuild makes one chunk for each combination of entries that share code, so every lazy part
 * would add requests to the first load. Here each one imports the whole page, which has already
 * run by then. All of the first load is thus shared by everything, and stays in one chunk.
 */
const keepFirstLoadWhole = {
  name: 'keep-first-load-whole',
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      return { path: `./${relative(ROOT, found.path)}`, namespace: 'lazy' };
    });
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `import ${JSON.stringify(PAGE_ENTRY)}; export * from ${JSON.stringify(path)};`,
      resolveDir: ROOT,
    }));
  },
};

/**
 * Code is split by file, and valibot is one file. The page's storage gets a copy of its own, so
 * that the checks which only lazy parts use stay out of the first load.
 */
const ownValibotForStorage = {
  name: 'own-valibot-for-storage',
  setup(build) {
    build.onResolve({ filter: /^valibot$/ }, async ({ path, importer, kind }) => {
      if (dirname(importer) !== join(ROOT, 'src/page/storage')) return undefined;
      const found = await build.resolve(path, { kind, resolveDir: ROOT });
      return { path: found.path, errors: found.errors, suffix: '?storage', sideEffects: false };
    });
  },
};

function namesIn(folder) {
  return existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder)).sort() : [];
}

/** One file a sound. The synthesizer writes WAV, so a file in any other format replaces it. */
function findSounds() {
  const names = namesIn('audio').filter((name) => AUDIO_NAME.test(name));
  const isSynthesized = (name) => Number(extname(name) === '.wav');
  names.sort((a, b) => isSynthesized(b) - isSynthesized(a));
  return new Map(names.map((name) => [parse(name).name, name]));
}

function pageOptions(sounds) {
  const urls = [...sounds].map(([sound, name]) => [sound, `./audio/${encodeURIComponent(name)}`]);
  const lazyStyles = namesIn('styles').filter((name) => /^[^.].*\.lazy\.css$/.test(name));
  return {
    ...SHARED,
    entryPoints: [PAGE_ENTRY, 'styles/main.css', ...lazyStyles.map((name) => `styles/${name}`)],
    entryNames: '[name]',
    outdir: ROOT,
    splitting: true,
    minify: true,
    charset: 'utf8',
    target: ['es2022', 'chrome111', 'firefox115', 'safari16.4'],
    // A lazy part waits for the page's chunk, so the page must not wait for a lazy part.
    supported: { 'top-level-await': false },
    loader: { '.svg': 'dataurl', '.html': 'text' },
    logOverride: { 'css-syntax-error': 'error' },
    define: { AUDIO_FILES: JSON.stringify(Object.fromEntries(urls)) },
    plugins: [ownValibotForStorage, keepFirstLoadWhole],
  };
}

function filesOf({ outputFiles }) {
  const nameOf = (path) => relative(ROOT, path).replaceAll(sep, '/');
  return new Map(outputFiles.map(({ path, contents }) => [nameOf(path), contents]));
}

/** The whole site, as a map from each file's path to its bytes. */
async function buildSite(bundle = esbuild.build) {
  const sounds = findSounds();
  const site = filesOf(await bundle(pageOptions(sounds)));
  for (const path of ['index.html', ...[...sounds.values()].map((name) => `audio/${name}`)]) {
    site.set(path, readFileSync(join(ROOT, path)));
  }
  for (const name of namesIn(INSTALL_FOLDER).filter((name) => !name.startsWith('.'))) {
    site.set(name, readFileSync(join(ROOT, INSTALL_FOLDER, name)));
  }
  const server = process.env.GRIDCHOMP_SERVER?.trim();
  if (server) site.set('index.html', withServer(String(site.get('index.html')), server));
  return site;
}

/** Points a static site at a server elsewhere. */
function withServer(page, address) {
  const isPlain = /^https?:\/\/[^\s"&?#@]+$/i.test(address) && URL.canParse(address);
  if (!isPlain) {
    throw new Error(
      `GRIDCHOMP_SERVER must be an address like https://example.com, not "${address}".`,
    );
  }
  const tag = /(?<=<meta name="gridchomp-server" content=")[^"]*/;
  return Buffer.from(page.replace(tag, () => new URL(address).href));
}

/** esbuild minifies no HTML, and the page's comments and indents would count against its budget. */
function withLeanPage(site) {
  const page = String(site.get('index.html')).replace(/<!--.*?-->/gs, '');
  return site.set('index.html', page.replace(/\n\s+/g, '\n'));
}

/** Marks a site with its version, and adds the service worker that keeps it for offline play. */
async function withOfflineCopy(site) {
  const hashOf = (bytes, encoding) => createHash('sha256').update(bytes).digest(encoding);
  const hashes = [...site].map(([name, bytes]) => [name, `sha256-${hashOf(bytes, 'base64')}`]);
  const version = hashOf(hashes.join(), 'hex').slice(0, 10);
  // As the page asks for them: see src/page/offline/version.ts.
  const urlOf = (name) =>
    name.split('/').map(encodeURIComponent).join('/') +
    (/^main\.js$|\.css$|^audio\//.test(name) ? `?v=${version}` : '');
  const files = hashes
    .filter(([name]) => name !== 'index.html')
    .map(([name, hash]) => [urlOf(name), hash]);
  const { outputFiles } = await esbuild.build({
    ...SHARED,
    entryPoints: ['src/page/offline/service-worker.ts'],
    format: 'iife',
    minify: true,
    target: 'es2022',
    define: { VERSION: JSON.stringify(version), FILES: JSON.stringify(Object.fromEntries(files)) },
  });
  const page = String(site.get('index.html')).replace(/(?<="\.\/)main\.(js|css)(?=")/g, urlOf);
  return site.set('index.html', page).set('service-worker.js', outputFiles[0].contents);
}

async function buildCommand() {
  const entryPoints = { cli: 'src/cli/main.ts' };
  for (const name of namesIn('src/server').filter((name) => name.endsWith('.worker.ts'))) {
    entryPoints[`cli/${parse(name).name}`] = `src/server/${name}`;
  }
  const options = { entryPoints, outdir: ROOT, splitting: true, chunkNames: 'cli/[name]-[hash]' };
  const files = filesOf(await esbuild.build({ ...FOR_NODE, ...options }));
  // Outside the package, nothing else would tell Node that these files are ES modules.
  return files.set('package.json', '{ "type": "module" }\n');
}

function writeFiles(folder, files) {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes, { mode: name === 'cli.js' ? 0o755 : 0o644 });
  }
}

async function writeAll(outdir) {
  const [site, command] = await Promise.all([
    buildSite().then(withLeanPage).then(withOfflineCopy),
    buildCommand(),
  ]);
  if (existsSync(join(outdir, 'package.json'))) command.delete('package.json');
  for (const old of ['site', 'cli', 'cli.js']) {
    rmSync(join(outdir, old), { recursive: true, force: true });
  }
  writeFiles(join(outdir, 'site'), site);
  writeFiles(outdir, command);
}

/** Bundles a tool to where it can find the installed packages, and hands that file to `use`. */
async function withTool(entry, use) {
  const outfile = join(ROOT, 'node_modules/.cache/gridchomp', `tool-${process.pid}.mjs`);
  const external = [...FOR_NODE.external, 'esbuild', 'playwright-core', 'socket.io-client'];
  await esbuild.build({ ...FOR_NODE, entryPoints: [entry], outfile, external, write: true });
  try {
    return await use(outfile);
  } finally {
    rmSync(outfile);
  }
}

async function run(entry, args) {
  const { status } = await withTool(entry, (file) =>
    spawnSync(process.execPath, [file, ...args], { cwd: ROOT, stdio: 'inherit' }),
  );
  process.exitCode = status ?? 1;
}

async function serve(port) {
  // A context parses again only the files that changed.
  let current;
  const rebuild = async (page) => {
    const entryPoints = [...page.entryPoints, 'src/page/dev/follow-level.ts'];
    // The plug-ins only make the first load smaller, and would double the time of a rebuild.
    const options = { ...page, entryPoints, minify: false, sourcemap: true, plugins: [] };
    const key = JSON.stringify(options);
    if (current?.key !== key) {
      await current?.context.dispose();
      current = { key, context: await esbuild.context(options) };
    }
    return current.context.rebuild();
  };
  const watcher = await esbuild.build({ ...SHARED, entryPoints: ['src/page/dev/reload.ts'] });
  const { startDevServer } = await withTool(
    'src/tools/dev-server/dev-server.ts',
    (file) => import(pathToFileURL(file)),
  );
  const reloadScript = watcher.outputFiles[0].text;
  await startDevServer({ root: ROOT, port, reloadScript, build: () => buildSite(rebuild) });
}

async function main(args) {
  if (args[0] === '--run') return run(args[1], args.slice(2));
  const text = { type: 'string' };
  const options = { serve: { type: 'boolean' }, port: text, outdir: text };
  const { values } = parseArgs({ args, options });
  return values.serve ? serve(values.port) : writeAll(resolve(values.outdir ?? join(ROOT, 'dist')));
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exit(1);
}
