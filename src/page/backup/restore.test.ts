/** @jest-environment jsdom */
import '../../dev/testing/text-coders';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { set } from 'lodash-es';
import { ownPack } from '../../engine/setup';
import { gameKey } from '../../formats/content-key';
import { kindOfText } from '../../import/kind-of-text';
import { findRuleSet } from '../../rules/rule-sets';
import { dailyResult } from '../storage/daily';
import { failedSaves } from '../storage/failed-saves';
import { awardMedals, medalsOf } from '../storage/medals';
import { topTen } from '../storage/scores';
import { storageKey } from '../storage/storage-key';
import { MAX_BACKUP_BYTES } from './file';
import { backupText } from './format';
import { PARTS } from './parts';
import { describeReport, restoreBackup } from './restore';

const read = (path: string) => readFileSync(join(__dirname, path), 'utf8');
const FROZEN = read('fixtures/full-backup-v3.json');

/** The frozen backup with one value changed, and no checksum to give that away. */
const edited = (path: string | string[], value: unknown) =>
  JSON.stringify(set({ ...JSON.parse(FROZEN), checksum: undefined }, path, value));

beforeEach(() => localStorage.clear());
afterEach(() => jest.restoreAllMocks());

test('the frozen backup is restored whole, and the report says what it held', () => {
  expect(kindOfText(FROZEN).kind).toBe('backup');
  expect(describeReport(restoreBackup(FROZEN))).toBe(
    'Added 2 levels, 1 cleared playtest, 2 collected games, 3 scores, 2 medals, 1 unlocked maze, 5 daily results, 2 best replays and 8 settings. Settings from the backup: volume, speed, smooth motion, reduced flashing, high contrast, keys, letter keys in the editor, name in rooms.',
  );
  for (const [name, { data }] of Object.entries<{ data: unknown }>(JSON.parse(FROZEN).parts)) {
    expect(PARTS.get(name)!.stored.get()).toEqual(data);
  }
  expect(describeReport(restoreBackup(FROZEN))).toMatch(/has it all already/);
});

test('a backup that a tool has laid out anew is still good', () => {
  const { parts, ...head } = JSON.parse(FROZEN);
  const reversed = Object.fromEntries(Object.entries(parts).reverse());
  const text = JSON.stringify({ parts: reversed, ...head }, null, 2);
  expect([kindOfText(text).kind, restoreBackup(text).ok]).toEqual(['backup', true]);
});

test('a part of an earlier version goes through the migrations of what is stored', () => {
  const old = (name: string) => JSON.parse(read(`../storage/fixtures/${name}-v1.json`));
  restoreBackup(edited('parts', { scores: old('scores'), daily: old('daily') }));
  const rules = findRuleSet('classic')!;
  expect(topTen(gameKey({ rules, pack: ownPack(rules) })).map(({ score }) => score)).toEqual([
    12340, 560,
  ]);
  expect(dailyResult('2026-03-01')).toMatchObject({ score: 4020, hasUncountedTries: true });
});

test('sign-ins, rooms and unsent scores are neither saved nor restored', () => {
  const secret = { version: 1, data: ['secret'] };
  for (const name of ['sessions', 'rooms', 'outbox', 'outcomes']) {
    expect(describeReport(restoreBackup(edited(['parts', name], secret)))).toContain(`"${name}"`);
    expect(localStorage.getItem(storageKey(name))).toBeNull();
    localStorage.setItem(storageKey(name), JSON.stringify(secret));
  }
  expect(backupText()).not.toContain('secret');
  expect(Object.keys(JSON.parse(backupText()).parts).join(' ')).toBe(
    'levels playtests collection scores medals progress daily replays settings',
  );
});

test('only `Stored` reaches storage that lasts, so no value escapes the table of parts', () => {
  const users = readdirSync(join(__dirname, '..'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .filter((name) => /\b(localStorage|indexedDB)[.[)]/.test(read(`../${name}`)));
  expect(users).toEqual([join('storage', 'stored.ts')]);
});

test.each([
  ['is empty', ' \n', /is empty/],
  ['is cut short', FROZEN.slice(0, -40), /cut short.*line 1, column \d+/],
  ['has a changed digit', FROZEN.replace('"score":940', '"score":941'), /changed since/],
  ['is a letter', 'Dear Ann,', /isn't a Gridchomp backup/],
  ['is a replay', '{"format": "gridchomp-replay", "version": 9}', /isn't a Gridchomp backup/],
  ['is newer', edited('version', 4), /backup is version 4.*Update/],
  ['has a newer part', edited('parts.settings.version', 99), /"settings" part is version 99/],
  ['has a part of no version', edited('parts.medals.version', 0), /at medals\.version/],
  ['has a wrong value', edited('parts.settings.data.speed', 7), /at settings\.speed/],
  [
    'has an endless number',
    edited('parts.progress.data.a', 777).replace(':777', ':1e999'),
    /at progress\.a/,
  ],
  ['names an inherited key', edited('parts.daily.data.valueOf', 1), /at daily\.valueOf/],
  [
    'has an inherited part',
    edited('parts', 0).replace('"parts":0', '"parts":{"__proto__":{}}'),
    /at parts\.__proto__/,
  ],
])('a file that %s changes nothing, and says why', (_, text, reason) => {
  expect(restoreBackup(text)).toEqual({
    ok: false,
    added: [],
    notes: [expect.stringMatching(reason)],
  });
  expect(localStorage).toHaveLength(0);
});

test('whatever character is damaged, either all is restored as it was saved or nothing is', () => {
  restoreBackup(FROZEN);
  const whole = { ...localStorage };
  fc.assert(
    fc.property(fc.nat(FROZEN.length - 1), fc.constantFrom('', ...'07x",{}] '), (at, typo) => {
      localStorage.clear();
      const { ok } = restoreBackup(FROZEN.slice(0, at) + typo + FROZEN.slice(at + 1));
      expect({ ...localStorage }).toEqual(ok ? whole : {});
    }),
    { numRuns: 300 },
  );
});

test.each([...PARTS.keys()])('if storage has no room for the %s, nothing changes', (name) => {
  restoreBackup(
    edited('parts', { scores: JSON.parse(read('../storage/fixtures/scores-v1.json')) }),
  );
  const { setItem } = Storage.prototype;
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (key === storageKey(name)) throw new DOMException('', 'QuotaExceededError');
    setItem.call(localStorage, key, text);
  });
  const before = [{ ...localStorage }, backupText()];
  expect(describeReport(restoreBackup(FROZEN))).toMatch(/^Nothing was restored.*too full/);
  expect([{ ...localStorage }, backupText()]).toEqual(before);
  expect(failedSaves.names).toEqual([]);
});

test("a backup rescues what couldn't be saved", () => {
  const full = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  awardMedals('maze', ['cleared']);
  const backup = backupText();
  full.mockRestore();
  failedSaves.retry();
  localStorage.clear();
  restoreBackup(backup);
  expect(medalsOf('maze')).toEqual(['cleared']);
});

test('full storage fits the limit on size, even in characters of three bytes', () => {
  const levels = [{ level: { map: [] }, text: '迷'.repeat(5 * 2 ** 20) }];
  jest
    .spyOn(PARTS.get('levels')!.stored, 'get')
    .mockReturnValue({ 'draft-1': { levels, savedAt: 1 } });
  const bytes = Buffer.byteLength(backupText());
  expect(bytes).toBeGreaterThan(15e6);
  expect(bytes).toBeLessThan(MAX_BACKUP_BYTES);
});
