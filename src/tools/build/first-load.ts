// Two esbuild plugins that keep the site's first load small.
import { relative, resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/**
 * Puts the first load's code in one chunk, which compresses better than several. esbuild makes a
 * chunk for each set of parts that share code, so here every lazy part imports the whole page.
 */
export function oneFirstChunk(pageEntry: string): Plugin {
  return {
    name: 'one-first-chunk',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) => {
        if (kind !== 'dynamic-import') return null;
        // The path goes into the chunk's hash, which mustn't depend on where the checkout is.
        return { path: relative('.', resolve(resolveDir, path)), namespace: 'part' };
      });
      onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(pageEntry))}; export * from ${JSON.stringify(resolve(path))};`,
        resolveDir: process.cwd(),
      }));
    },
  };
}

/**
 * Gives src/storage/ its own copy of valibot. The library is one module, so a shared copy would
 * bring into the first load all that the lazy parts use of it.
 */
export const valibotForStorage: Plugin = {
  name: 'valibot-for-storage',
  setup(build) {
    build.onResolve({ filter: /^valibot$/ }, async ({ importer, kind, resolveDir, path }) => {
      if (!importer.startsWith(resolve('src/storage'))) return null;
      return { ...(await build.resolve(path, { kind, resolveDir })), suffix: '?storage' };
    });
  },
};
