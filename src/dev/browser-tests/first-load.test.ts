import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useFrozenSite } from './frozen-site';
import { phaseOf } from './on-show';
import { playPresses } from './play-presses';

const open = useFrozenSite();
const read = (name: string) => readFileSync(join(process.env.GRIDCHOMP_BUILD!, 'site', name));

/** The files, sound apart, that are fetched until a game is playing. */
async function firstLoad() {
  const { page, requests } = await open();
  await playPresses(page, [], 30);
  expect(await phaseOf(page)).toBe('playing');
  return requests
    .map((url) => new URL(url).pathname.replace('/some-repo/', '') || 'index.html')
    .filter((name) => !name.startsWith('audio/'));
}

test('the first scripts come in one round: the markup names each of them, and no other', async () => {
  const fetched = (await firstLoad()).filter((name) => name.endsWith('.js'));
  const tags = /<(?:script type="module" src|link rel="modulepreload" href)="\.\/([^"?]+)/g;
  const named = [...String(read('index.html')).matchAll(tags)].map(([, name]) => name);
  expect(fetched).toContain('main.js');
  expect(fetched.sort()).toEqual(named.sort());
});
