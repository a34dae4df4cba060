// A game with a look and a story goes through every format whole, and keeps its records.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { mapValues, omit } from 'lodash-es';
import { anyPicturedPack } from '../dev/testing/pictures';
import { levelsOf } from '../engine/inherit';
import type { Level } from '../engine/level';
import type { Pack } from '../engine/pack';
import { kindOfText } from '../import/kind-of-text';
import { readAnyGame } from '../import/read-level';
import { classic } from '../rules/classic';
import { gameKey, mazeKey } from './content-key';
import { gameJson } from './game-export';
import { gameHash, readGameHash } from './game-link';
import { readOwnGame, readOwnLevel } from './own-text';
import { loneLevel, packOfOne } from './pack-of-one';
import { gamePage } from './page-export';
import { challengeHash } from './replay/challenge-link';
import { ownFingerprint } from './replay/fingerprint';
import { inLookOf } from './replay/in-look-of';
import { Playback } from './replay/playback';
import { readReplay } from './replay/read-replay';
import { differences } from './replay/replay';
import { replayText } from './replay/replay-file';
import { replayHash } from './replay/replay-link';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');
const FROZEN = read('fixtures/pictures-v1.json');
const LARDER_RAID = JSON.parse(FROZEN);

/** The pack without any name, picture, colour, style of walls or word. */
function plain(pack: Pack): Pack {
  const bare = <Row>(row: Row) =>
    typeof row === 'string' ? row : omit(row as object, 'name', 'art');
  const stripped = (owner: Partial<Level>) => ({
    ...omit(
      owner,
      'name',
      'art',
      'palette',
      'colors',
      'walls',
      'title',
      'blurb',
      'ending',
      'interludes',
    ),
    legend: mapValues(owner.legend, bare),
    cast: Object.fromEntries(Object.entries(owner.cast ?? {}).map(([id, row]) => [id, bare(row)])),
    ...(owner.ghosts && { ghosts: owner.ghosts.map(bare) }),
  });
  return { ...stripped(pack), levels: pack.levels.map(stripped) } as Pack;
}

function recordsOf(pack: Pack): string[] {
  const game = { rules: classic, pack };
  return [gameKey(game), mazeKey(game, 1), ownFingerprint({ ...classic, levels: levelsOf(pack) })];
}

test('the frozen pack is read, written and linked as it always has been, and keeps its key', async () => {
  const pack = readOwnGame(FROZEN).pack!;
  expect(pack).toMatchObject(LARDER_RAID);
  expect(gameJson(pack)).toBe(FROZEN);
  expect((await readGameHash(read('fixtures/pictures-link-v2.txt'))).pack).toEqual(pack);
  expect(gameKey({ rules: classic, pack })).toBe('classic:005acf2c');
});

test('its frozen replay verifies from a file, a link and a challenge, and without its look', async () => {
  const link = read('replay/fixtures/pictures-link-v2.txt').trim();
  for (const text of [read('replay/fixtures/pictures-v2.json'), link, challengeHash(link, 'AL')]) {
    const replay = await readReplay(Buffer.from(text));
    expect(replay.setup.pack).toMatchObject(LARDER_RAID);
    expect(replay.result.phase).toBe('won');
    const bare = { ...replay, setup: { ...replay.setup, pack: plain(replay.setup.pack) } };
    for (const one of [replay, bare]) expect(differences(one, new Playback(one).run())).toEqual([]);
  }
});

test('a best run takes the look of a repainted game, but not of one that plays differently', async () => {
  const replay = await readReplay(Buffer.from(read('replay/fixtures/pictures-v2.json')));
  const pack = { ...replay.setup.pack, art: { dot: '🥕' }, blurb: 'Now with carrots.' };
  const repainted = inLookOf({ rules: classic, pack }, replay);
  expect(repainted.setup.pack).toBe(pack);
  expect(differences(repainted, new Playback(repainted).run())).toEqual([]);
  expect(inLookOf({ rules: classic, pack: { ...pack, lives: 1 } }, replay)).toBe(replay);
});

test('a look and a story change no key and no fingerprint', () => {
  const property = fc.property(anyPicturedPack, (pack) => {
    expect(recordsOf(pack)).toEqual(recordsOf(plain(pack)));
  });
  fc.assert(property, { numRuns: 50, examples: [[LARDER_RAID]] });
});

test('they come whole out of a link, an exported page, a replay file and a replay link', async () => {
  const property = fc.asyncProperty(anyPicturedPack, async (pack) => {
    expect((await readGameHash(gameHash(pack))).pack).toEqual(pack);
    expect(readAnyGame(kindOfText(gamePage(pack, '')).text).pack).toEqual(pack);
    const setup = { rules: classic, pack, startLevel: 1, seed: 1 };
    const recording = { setup, inputs: [], lastTick: 1, assisted: false };
    for (const text of [replayText(recording), await replayHash(recording)]) {
      expect((await readReplay(Buffer.from(text))).setup.pack).toEqual(pack);
    }
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a maze that is taken out of its pack is read alone, with all its look', () => {
  const property = fc.property(anyPicturedPack, (pack) => {
    for (const level of levelsOf(pack)) {
      expect(loneLevel(packOfOne(readOwnLevel(gameJson(level)).level!))).toEqual(level);
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test.each([{ blurb: 'Run.' }, { ending: 'Home.' }, { interludes: true }])(
  'a pack of one maze with %j stays a pack',
  (story) => expect(loneLevel({ ...story, levels: [LARDER_RAID.levels[1]] })).toBeUndefined(),
);
