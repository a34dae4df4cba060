import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { buildCommand } from './command';
import { buildElement } from './element';
import { editPage, type Files } from './files';
import { readFork } from './fork';
import { withServiceWorker } from './offline';
import { buildPackage } from './package';
import { buildSite } from './site';

/** Writes the site, the command and the package's modules to a folder, in place of an earlier build's. */
export async function writeBuild(outdir: string): Promise<void> {
  const fork = await readFork();
  const [site, element, command, modules] = await Promise.all([
    buildSite(fork).then((files) =>
      withServiceWorker(editPage(files, minifyHtml), fork.site.storageName),
    ),
    buildElement(fork),
    buildCommand(),
    // The types take a second to write, and package.json looks for them only in dist.
    buildPackage({ withTypes: outdir === resolve('dist') }),
  ]);
  for (const old of ['site', 'cli', 'cli.js', 'types']) {
    rmSync(join(outdir, old), { recursive: true, force: true });
  }
  writeFiles(join(outdir, 'site'), site);
  // embed.js is for other people's pages, so the service worker doesn't fetch it ahead.
  writeFiles(join(outdir, 'site'), element);
  writeFiles(outdir, command);
  writeFiles(outdir, modules);
  // Outside the package, nothing else would tell Node that these files are ES modules.
  const manifest = join(outdir, 'package.json');
  if (!existsSync(manifest)) writeFileSync(manifest, '{ "type": "module" }\n');
}

/** Drops comments and indents, since esbuild doesn't minify HTML. */
function minifyHtml(html: string): string {
  return html.replace(/<!--.*?-->/gs, '').replace(/\n\s+/g, '\n');
}

export function writeFiles(folder: string, files: Files): void {
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes, { mode: name === 'cli.js' ? 0o755 : 0o644 });
  }
}
