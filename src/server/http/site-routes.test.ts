import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { useBuild } from '../../dev/testing/build';
import { useServers } from '../../dev/testing/served';
import { readSite } from './site';

const build = useBuild();
const serve = useServers(build);
const GZIP = { 'accept-encoding': 'gzip, deflate, br' };

/** Unlike `fetch`, this leaves the body as it was sent. */
async function download(url: string, headers: Record<string, string | undefined> = {}) {
  const [response] = (await once(get(url, { headers }), 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('text is gzipped for those who take it, and each form has its own ETag', async () => {
  const { url } = await serve();
  for (const path of ['', 'main.js', 'main.css', 'service-worker.js']) {
    const [plain, packed] = [await download(url + path), await download(url + path, GZIP)];
    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(packed.headers['content-encoding']).toBe('gzip');
    expect(gunzipSync(packed.body).equals(plain.body)).toBe(true);
    expect([plain.headers.vary, packed.headers.vary]).toEqual(Array(2).fill('accept-encoding'));
    const known = { 'if-none-match': packed.headers.etag };
    expect(await download(url + path, { ...GZIP, ...known })).toMatchObject({
      status: 304,
      headers: { vary: 'accept-encoding' },
    });
    expect((await download(url + path, known)).status).toBe(200);
  }
  const encodings = ['gzip;q=0', 'br, gzip; q=0.0, deflate', 'identity', 'GZIP;q=0.05'].map(
    async (takes) =>
      (await download(url, { 'accept-encoding': takes })).headers['content-encoding'],
  );
  expect(await Promise.all(encodings)).toEqual([undefined, undefined, undefined, 'gzip']);
});

test("only a URL that names this version's bytes may be kept", async () => {
  const { url, call } = await serve();
  const [version] = /\?v=\w+/.exec((await call('GET ')).text)!;
  const chunk = [...readSite(join(build, 'site')).keys()].find((name) => /^chunk-/.test(name))!;
  const cachingOf = async (path: string) => (await download(url + path)).headers['cache-control'];
  for (const path of [chunk, `main.js${version}`, `audio/dot.wav${version}`]) {
    expect(await cachingOf(path)).toBe('public, max-age=31536000, immutable');
  }
  const entries = ['', 'service-worker.js', 'embed.js'].flatMap((path) => [path, path + version]);
  for (const path of ['main.js', 'main.js?v=', 'main.js?v=0123456789', ...entries]) {
    expect([path, await cachingOf(path)]).toEqual([path, 'no-cache']);
  }
  expect(await cachingOf('chunk-AAAAAAAA.js')).toBeUndefined();
});
