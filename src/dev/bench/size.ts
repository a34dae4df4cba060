import { gzipSync } from 'node:zlib';
import { sumBy } from 'lodash-es';
import { fileNameOf } from '../../server/http/site';
import { type Figures, gameSite, kilobytes, withPage } from './lab';

const isSound = (name: string): boolean => name.startsWith('audio/');

/** All that a browser fetches until the title screen is at rest, and the sound files apart. */
export async function measureSize(): Promise<Figures> {
  const site = gameSite();
  const fetched: string[] = [];
  await withPage(async (page, url) => {
    page.on('request', (request) => fetched.push(fileNameOf(new URL(request.url()).pathname)));
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.waitForSelector('body[data-phase=title] #board .cell', { state: 'attached' });
  });
  const firstLoad = fetched.filter((name) => !isSound(name));
  const gzipped = sumBy(firstLoad, (name) => gzipSync(site.get(name) ?? '', { level: 9 }).length);
  const sounds = [...site].filter(([name]) => isSound(name));
  return {
    'First load without sound, gzipped': kilobytes(gzipped),
    'First load, requests': String(firstLoad.length),
    'Sound files': kilobytes(sumBy(sounds, ([, bytes]) => bytes.length)),
  };
}
