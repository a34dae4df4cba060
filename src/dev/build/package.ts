import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { type Files, filesOf, IN_MEMORY, namesIn } from './files';

const TYPES_FOLDER = 'src/embed/types';

/** Builds library.js, which imports nothing, and adds the types of all that package.json exports. */
export async function buildPackage(): Promise<Files> {
  const result = await build({
    ...IN_MEMORY,
    entryPoints: ['src/embed/library.ts'],
    // This takes each package's build that needs none of Node's modules, and so runs anywhere.
    platform: 'browser',
    target: 'es2022',
  });
  const files = filesOf(result);
  for (const name of namesIn(TYPES_FOLDER)) {
    files.set(name, readFileSync(`${TYPES_FOLDER}/${name}`));
  }
  return files;
}
