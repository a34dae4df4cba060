import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishedGame } from '../dev/testing/finished-games';
import type { Pack } from '../engine/pack';
import { gameKey } from './content-key';
import { isDate } from '../generator/daily';
import { dailyPack, dateOfPack, MOST_REMEMBERED_DAYS } from './daily-pack';
import { Playback } from './replay/playback';
import { differences } from './replay/replay';
import { hashOf, readReplayLink, replayHash } from './replay/replay-link';

const linkOf = (pack: Pack) => replayHash(finishedGame(0, { pack }));

test('a date is a real day, written in full', () => {
  const bad = ['2027-02-29', '2027-13-01', '2027-00-10', '2027-1-5', '2027-01-05T00', '', 'today'];
  expect(['2028-02-29', ...bad].filter(isDate)).toEqual(['2028-02-29']);
});

test.each(['03', '04', '05', '06', '07', '08', '09', '10'])(
  'a link names the maze of 2027-01-%s by its date, also when it is shared on',
  async (day) => {
    const pack = dailyPack(`2027-01-${day}`);
    const link = await linkOf(pack);
    expect(link.length).toBeLessThan(160);
    const replay = await readReplayLink(link);
    expect(gameKey(replay.setup)).toBe(gameKey({ ...replay.setup, pack }));
    expect(hashOf(replay)).toBe(link);
  },
);

test("a day's maze that has been changed is carried", async () => {
  const [level] = dailyPack('2026-12-31').levels;
  const pack = { version: 1, levels: [{ ...level, timeLimit: 20 }] };
  expect(dateOfPack(pack)).toBeUndefined();
  expect((await readReplayLink(await linkOf(pack))).setup.pack.levels[0].timeLimit).toBe(20);
});

test('a frozen link that names a day ends as it did', async () => {
  const link = readFileSync(join(__dirname, 'replay/fixtures/daily-link-v2.txt'), 'utf8');
  const replay = await readReplayLink(link);
  expect([dateOfPack(replay.setup.pack), replay.result.phase]).toEqual(['2026-12-31', 'won']);
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
});

test('only the last few mazes stay in memory, however many dates links name', () => {
  const first = dailyPack('2030-01-01');
  expect(dailyPack('2030-01-01')).toBe(first);
  for (let year = 1; year <= MOST_REMEMBERED_DAYS; year++) dailyPack(`${2030 + year}-01-01`);
  expect(dailyPack('2030-01-01')).not.toBe(first);
  expect(dailyPack('2030-01-01')).toEqual(first);
});
