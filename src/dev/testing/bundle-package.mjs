// A Jest transformer for packages that ship only ES modules. It turns the file that was imported,
// with all that it imports, into one CommonJS module: lodash-es alone has 600.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const read = (path) => readFileSync(new URL(path, import.meta.url));
const versions = read('../../../package-lock.json') + read(import.meta.url);

export default {
  getCacheKey: (_, path) => createHash('sha256').update(versions).update(path).digest('hex'),
  process(_, path) {
    const { outputFiles } = buildSync({
      entryPoints: [path],
      bundle: true,
      platform: 'node',
      format: 'cjs',
      write: false,
      // esbuild exports through getters, which slow every call.
      footer: { js: 'module.exports = { ...module.exports, __esModule: true };' },
    });
    return { code: outputFiles[0].text };
  },
};
