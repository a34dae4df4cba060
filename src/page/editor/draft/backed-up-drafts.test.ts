/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listMyLevels, myLevels } from '../../storage/my-levels';
import { storageKey } from '../../storage/storage-key';
import { kindOfText } from '../../../import/kind-of-text';
import { backupText } from '../../backup/format';
import { restoreBackup } from '../../backup/restore';
import { takeOlderTabsWork } from './older-tabs';
import { contentsOf } from './draft-pack';
import { Draft, readDraft } from './draft';

const fixture = (name: string) => readFileSync(join(__dirname, `fixtures/${name}.json`), 'utf8');
const FROZEN = fixture('backup-v1');
const names = () => listMyLevels().map(({ name }) => name);

beforeEach(() => localStorage.clear());

test('version 1 of a backup is restored whole, unfinished text and legends included', () => {
  expect(restoreBackup(FROZEN)).toEqual({ ok: true, added: ['3 levels'], notes: [] });
  expect(names()).toEqual(['Numbers', 'Renamed', 'Hall']);
  const typo = Draft.open('draft-2-2')!;
  typo.type(typo.text.replace('?', '.'));
  expect(typo.reading.level).toMatchObject({ name: 'Renamed', map: ['#####', '#P..#', '#####'] });
  expect(Draft.open('draft-3-3')!.imported!.reading.legend).toHaveLength(3);
});

test('version 2 of a backup brings its packs, with unfinished text in its own maze', () => {
  expect(restoreBackup(fixture('backup-v2')).added).toEqual(['2 levels']);
  expect(names()).toEqual(['Deep Dive', 'Hall']);
  const dive = Draft.open('draft-2-2')!;
  dive.select(1);
  dive.type(dive.text.replace('?', '.'));
  expect(readDraft(dive.id).pack).toMatchObject({
    author: 'Zoë',
    lives: 5,
    levels: [{ name: 'Trench' }, { name: 'Reef', map: ['#####', '#P..#', '#####'] }],
  });
});

test('a backup brings back a look and a story, beside a version that looks different', () => {
  const { levels, ...settings } = JSON.parse(fixture('../../../../formats/fixtures/pictures-v1'));
  const save = (pack: object) =>
    myLevels.update(() => ({
      'draft-1-1': { pack, levels: levels.map((level) => ({ level })), savedAt: 1 },
    }));
  save(settings);
  const backup = backupText();
  save({ ...settings, walls: 'solid' });
  expect(restoreBackup(backup).added).toEqual(['1 level']);
  const packs = Object.keys(myLevels.get()).map((id) => readDraft(id).pack);
  expect(packs).toMatchObject([{ walls: 'solid' }, { ...settings, levels }]);
});

describe('what a tab on an older release saved beside the drafts', () => {
  const SPARE = `${storageKey('levels')}.spare`;
  beforeEach(() => {
    localStorage.setItem(storageKey('levels'), fixture('levels-v2'));
    localStorage.setItem(SPARE, fixture('levels-v1'));
  });

  test('joins them once, and replaces none', () => {
    takeOlderTabsWork();
    expect(names().sort()).toEqual(['Deep Dive', 'Hall', 'Sealed', 'Two Rooms', 'Untitled']);
    expect(localStorage.getItem(SPARE)).toBeNull();
  });

  test('stays where it is while storage is full', () => {
    const full = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    takeOlderTabsWork();
    full.mockRestore();
    expect(localStorage.getItem(SPARE)).toBe(fixture('levels-v1'));
    takeOlderTabsWork();
    expect([names().length, myLevels.isSaved]).toEqual([5, true]);
  });
});

test('a backup is known in either order of its keys, and a level is not one by its name', () => {
  const texts = [{ myLevels: {}, version: 2 }, { name: '"myLevels": {' }].map((value) =>
    JSON.stringify(value),
  );
  expect(texts.map((text) => kindOfText(text).kind === 'backup')).toEqual([true, false]);
});

test('what is backed up comes back the same, and restoring it again adds nothing', () => {
  restoreBackup(FROZEN);
  const [before, text] = [myLevels.get(), backupText()];
  localStorage.clear();
  expect(kindOfText(text).kind).toBe('backup');
  restoreBackup(text);
  expect(restoreBackup(text)).toEqual({ ok: true, added: [], notes: [] });
  expect(myLevels.get()).toEqual(before);
});

test('restoring after a reload doubles no level', () => {
  const level = { rules: 'hunt', map: ['#####', '#P..#', '#####'], name: 'Hall' };
  new Draft(contentsOf(level)).save();
  new Draft(contentsOf({ rules: 'hunt', lives: 2, title: 'Two', levels: [level, level] })).save();
  const text = backupText();
  // Any other text has the drafts read from storage again, as a reload does.
  localStorage.setItem(storageKey('levels'), `${localStorage.getItem(storageKey('levels'))} `);
  expect(restoreBackup(text)).toEqual({ ok: true, added: [], notes: [] });
  expect(names().sort()).toEqual(['Hall', 'Two']);
});

test('a level that has changed since the backup is kept, beside the old one', () => {
  restoreBackup(FROZEN);
  Draft.open('draft-1-1')!.set({ name: 'New hall' });
  restoreBackup(FROZEN);
  expect(names()).toEqual(['New hall', 'Numbers', 'Renamed', 'Hall']);
});

test.each([
  ['is cut short', FROZEN.slice(0, 200), /broken at line/],
  ['is newer', FROZEN.replace('1', '4'), /backup is version 4/],
  ['has a level with no map', FROZEN.replace('"map"', '"nap"'), /draft-1-1\.level\.map/],
  ['is a level', '{"version": 1, "map": []}', /isn't a Gridchomp backup/],
])('a backup that %s is refused, and nothing changes', (_, text, reason) => {
  expect(restoreBackup(text)).toEqual({
    ok: false,
    added: [],
    notes: [expect.stringMatching(reason)],
  });
  expect(names()).toEqual([]);
});
