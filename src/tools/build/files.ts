// What the parts of the build share. Paths start at the project's root, where build.mjs runs them.
import { existsSync, readdirSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { BuildOptions, OutputFile } from 'esbuild';

/** Built files in memory: each one's path, with forward slashes, and its contents. */
export type Files = Map<string, Uint8Array>;

/** The esbuild options of every bundle. Nothing is written until the whole build has succeeded. */
export const IN_MEMORY = {
  absWorkingDir: process.cwd(),
  outdir: '.',
  bundle: true,
  format: 'esm',
  write: false,
} satisfies BuildOptions;

export function filesOf({ outputFiles = [] }: { outputFiles?: OutputFile[] }): Files {
  const nameOf = (path: string): string => relative('.', path).replaceAll(sep, '/');
  return new Map(outputFiles.map(({ path, contents }) => [nameOf(path), contents]));
}

/** Changes the text of a site's index.html. */
export function editPage(site: Files, edit: (html: string) => string): Files {
  const html = new TextDecoder().decode(site.get('index.html'));
  return site.set('index.html', Buffer.from(edit(html)));
}

/** What a folder holds, sorted and without hidden files. A missing folder holds nothing. */
export function namesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith('.')).sort();
}
