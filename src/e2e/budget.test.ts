import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sumBy } from 'lodash-es';
import { fileNameOf } from '../cli/site';
import { useFrozenSite } from './frozen-site';
import { phaseOf } from './on-show';
import { playPresses } from './play-presses';

const MOST_BYTES = 40_000;
const MOST_REQUESTS = 6;

const open = useFrozenSite();

test('all that is loaded until a game is playing, sound apart, fits the budget', async () => {
  const { page, requests } = await open();
  await playPresses(page, [], 30);
  expect(await phaseOf(page)).toBe('playing');

  const files = requests
    .map((url) => fileNameOf(new URL(url).pathname, '/some-repo/'))
    .filter((name) => !name.startsWith('audio/'))
    .map((name) => readFileSync(join(process.env.GRIDCHOMP_BUILD!, 'site', name)));
  expect(files.length).toBeLessThanOrEqual(MOST_REQUESTS);
  expect(sumBy(files, (file) => gzipSync(file, { level: 9 }).length)).toBeLessThanOrEqual(
    MOST_BYTES,
  );
});
