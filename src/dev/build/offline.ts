import { type BinaryLike, createHash } from 'node:crypto';
import { build } from 'esbuild';
import { editPage, type Files, filesOf, IN_MEMORY } from './files';

const SERVICE_WORKER = 'src/page/offline/service-worker.ts';
/** Matches the files with no hash in their name. The page asks for them with `?v=VERSION`. */
const UNHASHED = /^main\.js$|\.worker\.js$|\.css$|^audio\//;

const sha256 = (data: BinaryLike): Buffer => createHash('sha256').update(data).digest();

/** Marks a site with its version, and adds the service worker that keeps it for offline play. */
export async function withServiceWorker(site: Files, storageName: string): Promise<Files> {
  const hashes = [...site].map(([name, bytes]) => [
    name,
    `sha256-${sha256(bytes).toString('base64')}`,
  ]);
  const version = sha256(hashes.join()).toString('hex').slice(0, 10);
  const urlOf = (name: string): string =>
    name.split('/').map(encodeURIComponent).join('/') +
    (UNHASHED.test(name) ? `?v=${version}` : '');
  const files = hashes
    .filter(([name]) => name !== 'index.html')
    .map(([name, hash]) => [urlOf(name), hash]);
  const worker = await build({
    ...IN_MEMORY,
    entryPoints: [SERVICE_WORKER],
    format: 'iife',
    minify: true,
    target: 'es2022',
    define: {
      STORAGE_NAME: JSON.stringify(storageName),
      VERSION: JSON.stringify(version),
      FILES: JSON.stringify(Object.fromEntries(files)),
    },
  });
  for (const [name, bytes] of filesOf(worker)) site.set(name, bytes);
  return editPage(site, (html) => html.replace(/(?<="\.\/)main\.(js|css)(?=")/g, urlOf));
}
