/** @jest-environment jsdom */
// The laws of restoring, on made-up profiles that overlap and that reach each limit.
import fc from 'fast-check';
import { mapValues, omit, range, sumBy, uniq, uniqBy } from 'lodash-es';
import { bestReplays, MOST_REPLAY_CHARACTERS } from '../storage/best-replays';
import { collection, MOST_COLLECTED } from '../storage/collection';
import { type DailyResults, MOST_RUN_CHARACTERS } from '../storage/daily';
import { medals } from '../storage/medals';
import { myLevels } from '../storage/my-levels';
import { progress } from '../storage/progress';
import { bestTen, scores, topTen } from '../storage/scores';
import { DEFAULT_SETTINGS } from '../storage/settings';
import { backupText } from './format';
import { mergeCollections, mergeDailies, mergeReplays, mergeScores, mergeSettings } from './merges';
import { PARTS } from './parts';
import { restoreBackup } from './restore';

fc.configureGlobal({ ...fc.readConfigureGlobal(), numRuns: 50 });

const upTo = (max: number) => fc.integer({ min: 1, max });
const keyed = <T>(keys: string[], value: fc.Arbitrary<T>) =>
  fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
  fc.record(model, { noNullPrototype: true }) as fc.Arbitrary<T>;

const GAMES = ['classic:a', 'classic:b', 'hunt:a', 'hunt:b'];
const someMedals = fc.subarray(['cleared', 'quick', 'flawless']);
const level = (name: string) => ({ name, map: ['#P.#'] });
const topTens = keyed(
  GAMES,
  fc
    .array(
      record({ initials: fc.constantFrom('', 'AB'), score: upTo(9), level: upTo(3), at: upTo(25) }),
      { minLength: 1, maxLength: 20, size: 'max' },
    )
    .map((entries) => bestTen(uniqBy(entries, 'at'))),
);

/** `unit` is the least length of a link, and the longest is four times that. */
const links = (unit: number) => upTo(4).map((length) => '#'.repeat(length * unit));
const dailies = (unit: number): fc.Arbitrary<DailyResults> =>
  keyed(
    ['2027-01-04', '2027-01-05', '2027-01-06'],
    record({
      score: upTo(5),
      cleared: fc.boolean(),
      clearedLater: fc.boolean(),
      tries: fc.subarray([1, 2, 3]),
      hasUncountedTries: fc.boolean(),
      run: record({
        at: upTo(3),
        score: upTo(5),
        cleared: fc.boolean(),
        medals: someMedals,
        ticks: upTo(9),
        lastTick: upTo(9),
        slowed: fc.boolean(),
        link: links(unit),
      }),
    }),
  );

const profiles = record({
  levels: keyed(
    ['draft-1', 'draft-2', 'draft-3'],
    record({
      levels: fc
        .constantFrom('Hall', 'constructor', '<&>', 'Zoë')
        .map((name) => [{ level: level(name) }]),
      savedAt: upTo(9),
    }),
  ),
  playtests: keyed(
    GAMES,
    record({
      at: upTo(9),
      lives: upTo(3),
      livesLost: upTo(2),
      levelTicks: upTo(3),
      seed: upTo(9),
      lastTick: upTo(9),
      presses: fc.array(upTo(99)),
    }),
  ),
  collection: keyed(['received:a', 'received:b', 'received:c'], upTo(9)).map((times) =>
    mapValues(times, (addedAt, id) => ({ pack: { levels: [level(id)] }, addedAt })),
  ),
  scores: topTens,
  medals: keyed(GAMES, fc.subarray(['cleared', 'quick', 'flawless'], { minLength: 1 })),
  progress: keyed(GAMES, upTo(5)),
  daily: dailies(1),
  settings: record({
    muted: fc.boolean(),
    volume: fc.constantFrom(1, 0.3),
    speed: fc.constantFrom(1, 0.5, 0.8),
    keys: keyed(['up', 'mute'], fc.constantFrom(null, { code: 'KeyI', label: 'I' })),
    editorShortcuts: fc.boolean(),
  }),
}).map((profile) => ({
  ...profile,
  replays: mapValues(profile.scores, ([{ at, score }]) => ({ at, score, link: `#${at},${score}` })),
}));

type Profile = Record<string, unknown>;

const stored = (): Profile =>
  Object.fromEntries([...PARTS].map(([name, part]) => [name, part.stored.get()]));

/** Makes this the browser of a profile, and returns its backup. */
function become(profile: Profile): string {
  localStorage.clear();
  for (const [name, part] of PARTS) part.stored.tryToSave(profile[name]);
  return backupText();
}

test('a clean browser gets the whole profile', () => {
  fc.assert(
    fc.property(profiles, (profile) => {
      const backup = become(profile);
      localStorage.clear();
      expect(restoreBackup(backup).ok).toBe(true);
      expect(stored()).toEqual(profile);
    }),
  );
});

test("restoring twice, or restoring a browser's own backup, changes nothing", () => {
  fc.assert(
    fc.property(profiles, profiles, (a, b) => {
      const backups = [become(a), become(b)];
      restoreBackup(backups[0]);
      const before = { ...localStorage };
      for (const text of [...backups, backupText()]) {
        expect(restoreBackup(text)).toMatchObject({ ok: true, added: [] });
      }
      expect({ ...localStorage }).toEqual(before);
    }),
  );
});

test('from A to B and back, both have the same, and a further round adds nothing', () => {
  const names = () => Object.values(myLevels.get()).map(({ levels }) => levels[0].level.name);
  const records = () => ({
    levels: uniq(names()).sort(),
    collection: Object.keys(collection.get()).sort(),
    scores: mapValues(scores.get(), (entries) => entries.map((entry) => omit(entry, 'level'))),
    medals: mapValues(medals.get(), (won) => won.toSorted()),
    others: ['progress', 'daily', 'replays'].map((name) => stored()[name]),
  });
  fc.assert(
    fc.property(profiles, profiles, (a, b) => {
      const fromA = become(a);
      const namesInA = names();
      become(b);
      restoreBackup(fromA);
      const [inB, recordsInB, fromB] = [stored(), records(), backupText()];
      become(a);
      restoreBackup(fromB);
      expect(records()).toEqual(recordsInB);
      expect(names().filter((name) => namesInA.includes(name))).toEqual(namesInA);
      const again = backupText();
      become(inB);
      expect(restoreBackup(again).added).toEqual([]);
    }),
  );
});

test('the better record wins, nothing is lost, and a best replay stays with its score', () => {
  fc.assert(
    fc.property(profiles, profiles, (a, b) => {
      const backup = become(a);
      become(b);
      restoreBackup(backup);
      expect(myLevels.get()).toMatchObject(b.levels);
      const drafts = Object.values(myLevels.get()).map(({ levels }) => levels);
      for (const { levels } of Object.values(a.levels)) expect(drafts).toContainEqual(levels);
      expect(collection.get()).toEqual({ ...a.collection, ...b.collection });
      for (const key of GAMES) {
        const both = [a, b].flatMap((one) => one.scores[key] ?? []);
        expect(topTen(key)).toHaveLength(Math.min(10, uniqBy(both, 'at').length));
        expect(uniqBy(topTen(key), 'at')).toEqual(topTen(key));
        const { at, score } = bestTen(both).at(0) ?? {};
        expect(topTen(key).at(0)?.score).toBe(score);
        expect(topTen(key).at(0)?.at).toBe(at);
        expect(bestReplays.get()[key]).toEqual(at && { at, score, link: `#${at},${score}` });
        const won = uniq([a, b].flatMap((one) => one.medals[key] ?? []));
        expect((medals.get()[key] ?? []).toSorted()).toEqual(won.sort());
        expect(progress.get()[key] ?? 0).toBe(Math.max(a.progress[key] ?? 0, b.progress[key] ?? 0));
      }
    }),
  );
});

describe('at a limit, all that is left out is counted in the report', () => {
  const counted = (notes: readonly string[]) => sumBy(notes, (note) => Number(/\d+/.exec(note)));

  test('top tens', () => {
    const games = (...all: Record<string, { at: number }[]>[]) =>
      sumBy(
        GAMES,
        (key) =>
          uniqBy(
            all.flatMap((one) => one[key] ?? []),
            'at',
          ).length,
      );
    fc.assert(
      fc.property(topTens, topTens, (ours, theirs) => {
        const { value, notes } = mergeScores(ours, theirs);
        expect(counted(notes)).toBe(games(ours, theirs) - games(value));
      }),
    );
  });

  test('replays', () => {
    const size = (all: Record<string, { link: string }>) =>
      sumBy(Object.values(all), 'link.length');
    const replays = keyed(
      GAMES,
      record({ at: upTo(9), score: upTo(9), link: links(MOST_REPLAY_CHARACTERS / 8) }),
    ).filter((all) => size(all) <= MOST_REPLAY_CHARACTERS);
    fc.assert(
      fc.property(replays, replays, (ours, theirs) => {
        const { value, notes } = mergeReplays(ours, theirs);
        expect(size(value)).toBeLessThanOrEqual(MOST_REPLAY_CHARACTERS);
        for (const key in ours) expect(value[key].score).toBeGreaterThanOrEqual(ours[key].score);
        const missed = GAMES.filter(
          (key) =>
            key in theirs &&
            mergeReplays(value[key] ? { [key]: value[key] } : {}, { [key]: theirs[key] }).added
              .length > 0,
        );
        expect(counted(notes)).toBe(missed.length);
        expect(mergeReplays(value, theirs).added).toEqual([]);
      }),
    );
  });

  test("the dailies' replays, whose results all come", () => {
    const size = (all: DailyResults) =>
      sumBy(Object.values(all), ({ run }) => run?.link.length ?? 0);
    const days = dailies(MOST_RUN_CHARACTERS / 6).filter((all) => size(all) <= MOST_RUN_CHARACTERS);
    fc.assert(
      fc.property(days, days, (ours, theirs) => {
        const { value, notes } = mergeDailies(ours, theirs);
        expect(size(value)).toBeLessThanOrEqual(MOST_RUN_CHARACTERS);
        for (const date in ours) expect(value[date].run).toBeDefined();
        for (const date in theirs) {
          expect(value[date].score).toBeGreaterThanOrEqual(theirs[date].score);
        }
        const missed = Object.keys(theirs).filter(
          (date) =>
            mergeDailies({ [date]: value[date] }, { [date]: theirs[date] }).added.length > 0,
        );
        expect(counted(notes)).toBe(missed.length);
        expect(mergeDailies(value, theirs).added).toEqual([]);
      }),
    );
  });

  test.each([
    ['games', 70, 1, 30],
    ['characters', 2, 400_000, 1],
  ])('the collection, full of %s', (_, count, length, fitting) => {
    const games = (owner: string) =>
      Object.fromEntries(
        range(count).map((addedAt) => [
          owner + addedAt,
          { pack: { levels: [level('x'.repeat(length))] }, addedAt },
        ]),
      );
    const { value, notes } = mergeCollections(games('ours'), games('theirs'));
    const latest = Object.keys(games('theirs')).slice(-fitting).reverse();
    expect(Object.keys(value)).toEqual([...Object.keys(games('ours')), ...latest]);
    expect(JSON.stringify(value).length).toBeLessThanOrEqual(MOST_COLLECTED.characters);
    expect(counted(notes)).toBe(count - fitting);
  });
});

test('a setting that was changed here stays, and the volume and the keys each move as one', () => {
  const key = { code: 'KeyI', label: 'I' };
  const ours = { ...DEFAULT_SETTINGS, volume: 0.3, keys: { up: key }, smoothMotion: false };
  const theirs = {
    ...DEFAULT_SETTINGS,
    muted: true,
    keys: { down: key },
    speed: 0.5,
    highContrast: true,
  };
  expect(mergeSettings(ours, theirs)).toEqual({
    value: { ...ours, speed: 0.5, highContrast: true },
    added: ['2 settings'],
    notes: [
      'Settings from the backup: speed, high contrast.',
      'Settings that stay as you set them here: volume, keys.',
    ],
  });
});
