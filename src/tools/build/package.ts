import { readFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { type Files, filesOf, IN_MEMORY } from './files';

/** Builds the modules that package.json exports. */
export function buildPackage(): Promise<Files> {
  return buildModule('library');
}

/** Bundles src/embed/NAME.ts as NAME.js, which imports nothing, and adds its NAME.d.ts. */
async function buildModule(name: string, options?: BuildOptions): Promise<Files> {
  const result = await build({
    ...IN_MEMORY,
    entryPoints: [`src/embed/${name}.ts`],
    // This takes each package's build that needs none of Node's modules, and so runs anywhere.
    platform: 'browser',
    target: 'es2022',
    ...options,
  });
  return filesOf(result).set(`${name}.d.ts`, readFileSync(`src/embed/types/${name}.d.ts`));
}
