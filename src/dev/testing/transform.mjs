// Jest's transformer. It turns TypeScript and ES modules into CommonJS, and checks no types.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync, transformSync, version } from 'esbuild';

/** These packages become one module each, because lodash-es alone has 600 files. */
const BUNDLED = /node_modules[\\/](lodash-es|@exodus)/;

const OPTIONS = {
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // Jest's sandbox has no `import()`, so it becomes `require`.
  supported: { 'dynamic-import': false },
};
/** esbuild exports through getters, which slow every call. This copies the values out of them. */
const PLAIN_EXPORTS = 'module.exports = { ...module.exports, __esModule: true };';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const setUp = createHash('sha256')
  .update(version + read('../../../package-lock.json') + read(import.meta.url))
  .digest();

export default {
  getCacheKey: (source, path) =>
    createHash('sha256').update(setUp).update(path).update(source).digest('hex'),

  process(source, path) {
    if (BUNDLED.test(path)) {
      const { outputFiles } = buildSync({
        ...OPTIONS,
        entryPoints: [path],
        bundle: true,
        write: false,
        footer: { js: PLAIN_EXPORTS },
      });
      return { code: outputFiles[0].text };
    }
    return transformSync(source, {
      ...OPTIONS,
      loader: 'ts',
      sourcefile: path,
      sourcemap: 'both',
      banner: '"use strict";',
      footer: PLAIN_EXPORTS,
    });
  },
};
