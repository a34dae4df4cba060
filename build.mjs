// node build.mjs [--outdir DIR]     writes site/, cli.js and library.js to DIR, by default dist
// node build.mjs --serve [--port N] serves the page from memory, and rebuilds it on every save
// node build.mjs --run FILE [ARGS]  runs one of the TypeScript tools
// GRIDCHOMP_SERVER=URL in the environment points the site at a server: see docs/hosting.md.
// The work is done in src/dev/build/ and src/dev/dev-server/.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const ROOT = import.meta.dirname;

/** Imports a TypeScript file, by bundling it to where it can find the installed packages. */
async function importTool(entry) {
  const { build } = await import('esbuild').catch((cause) => {
    if (cause.code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error('The packages for the build are missing. Run "npm ci --include=dev" first.');
  });
  process.chdir(ROOT);
  const outfile = join(ROOT, 'node_modules/.cache/gridchomp', `tool-${process.pid}.mjs`);
  await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    // Bundled, because Node would load all of its 600 files.
    alias: { 'lodash-es': './node_modules/lodash-es' },
  });
  try {
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(outfile);
  }
}

async function main(args) {
  if (args[0] === '--run') {
    // The tool finds only its own arguments in process.argv.
    const [, entry] = process.argv.splice(2, 2);
    return importTool(entry);
  }
  const text = { type: 'string' };
  const options = { serve: { type: 'boolean' }, port: text, outdir: text };
  const { values } = parseArgs({ args, options });
  if (values.serve) {
    const { startDevServer } = await importTool('src/dev/dev-server/dev-server.ts');
    return startDevServer(values.port);
  }
  const outdir = resolve(values.outdir ?? join(ROOT, 'dist'));
  const { writeBuild } = await importTool('src/dev/build/build.ts');
  return writeBuild(outdir);
}

const args = process.argv.slice(2);
try {
  await main(args);
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(args[0] === '--run' ? error : error.message);
  process.exit(1);
}
