/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listMyLevels, myLevels } from '../storage/my-levels';
import { backupText, isBackup, restoreBackup } from './backup';
import { Draft } from './draft';

const FROZEN = readFileSync(join(__dirname, 'fixtures/backup-v1.json'), 'utf8');
const names = () => listMyLevels().map(({ name }) => name);

beforeEach(() => localStorage.clear());

test('version 1 of a backup is restored whole, unfinished text and legends included', () => {
  expect(restoreBackup(FROZEN)).toEqual({ ok: true, message: 'Restored 3 of 3 levels.' });
  expect(names()).toEqual(['Numbers', 'Renamed', 'Hall']);
  const typo = Draft.open('draft-2-2')!;
  typo.type(typo.text.replace('?', '.'));
  expect(typo.reading.level).toMatchObject({ name: 'Renamed', map: ['#####', '#P..#', '#####'] });
  expect(Draft.open('draft-3-3')!.imported!.reading.legend).toHaveLength(3);
});

test('what is backed up comes back the same, and restoring it again adds nothing', () => {
  restoreBackup(FROZEN);
  const [before, text] = [myLevels.get(), backupText()];
  localStorage.clear();
  expect(isBackup(text)).toBe(true);
  restoreBackup(text);
  expect(restoreBackup(text).message).toMatch(/^Restored 0 of 3/);
  expect(myLevels.get()).toEqual(before);
});

test('a level that has changed since the backup is kept, beside the old one', () => {
  restoreBackup(FROZEN);
  Draft.open('draft-1-1')!.set({ name: 'New hall' });
  restoreBackup(FROZEN);
  expect(names()).toEqual(['New hall', 'Numbers', 'Renamed', 'Hall']);
});

test.each([
  ['is cut short', FROZEN.slice(0, 200), /broken at line/],
  ['is newer', FROZEN.replace('1', '2'), /backup is version 2/],
  ['has a level with no map', FROZEN.replace('"map"', '"nap"'), /draft-1-1\.level\.map/],
  ['is a level', '{"version": 1, "map": []}', /no backup/],
])('a backup that %s is refused, and nothing changes', (_, text, reason) => {
  expect(restoreBackup(text)).toEqual({ ok: false, message: expect.stringMatching(reason) });
  expect(names()).toEqual([]);
});
