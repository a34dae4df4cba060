/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { number, object, record, string, unknown } from 'valibot';
import { bestScore, saveScore, signScores, topTen } from './scores';
import { settings } from './settings';
import type { StoredName } from './storage-key';
import { Stored } from './stored';

beforeEach(() => localStorage.clear());
afterEach(() => jest.restoreAllMocks());

describe('version 1', () => {
  const load = (name: string, fixture = name) =>
    localStorage.setItem(
      `gridchomp.${name}`,
      readFileSync(join(__dirname, `fixtures/${fixture}-v1.json`), 'utf8'),
    );

  test('of the settings is read', () => {
    load('settings');
    expect(settings.get()).toMatchObject({ muted: true, smoothMotion: false });
  });

  test('of the settings is read with every one of them changed', () => {
    load('settings', 'all-settings');
    expect(settings.get()).toEqual({
      muted: true,
      volume: 0.3,
      speed: 0.5,
      smoothMotion: false,
      reducedFlashing: true,
      highContrast: true,
      keys: { up: { code: 'KeyI', label: 'I' }, mute: null },
      editorShortcuts: false,
      playerName: 'Ann',
    });
  });
});

describe('the top ten', () => {
  const save = (score: number, at: number, initials = '') =>
    saveScore('classic', { initials, score, level: 1, at });

  test('keeps the ten best, and a tie goes to the earlier game', () => {
    for (let game = 1; game <= 11; game++) save(game * 10, game);
    save(20, 12);
    save(110, 13);
    expect(topTen('classic').map(({ at }) => at)).toEqual([11, 13, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  test('holds a game once, however often its initials change, and no game without points', () => {
    save(10, 1, 'A');
    save(10, 1, 'AB');
    save(0, 2);
    expect(topTen('classic').map(({ initials }) => initials)).toEqual(['AB']);
  });

  test("is signed along with those of the same game's mazes", () => {
    save(10, 1);
    save(20, 2, 'AB');
    saveScore('maze', { initials: '', score: 5, level: 1, at: 1 });
    signScores(1, 'CD');
    const signed = [...topTen('classic'), ...topTen('maze')].map(({ initials }) => initials);
    expect(signed).toEqual(['AB', 'CD', 'CD']);
  });
});

describe('a stored value', () => {
  const counter = () =>
    new Stored({ name: 'counter' as StoredName, schema: number(), fallback: 0 });

  test('follows what another tab wrote', () => {
    const [here, there] = [counter(), counter()];
    for (const tab of [here, there, here]) tab.update((count) => count + 1);
    expect(there.get()).toBe(3);
  });

  test.each(['{', 'null', '', '{"version":2,"data":7}', '{"version":1,"data":"seven"}'])(
    'is saved beside the unreadable text %j',
    (text) => {
      localStorage.setItem('gridchomp.counter', text);
      counter().update((count) => count + 1);
      expect(counter().get()).toBe(1);
      expect(localStorage.getItem('gridchomp.counter')).toBe(text);
    },
  );

  test.each(['getItem', 'setItem'] as const)('lasts in memory while %s throws', (method) => {
    const stored = counter();
    const broken = jest.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new Error('Refused');
    });
    stored.update((count) => count + 1);
    expect([stored.get(), stored.isSaved]).toEqual([1, false]);
    broken.mockRestore();
    stored.update((count) => count + 1);
    expect([counter().get(), stored.isSaved]).toEqual([2, true]);
  });
});

describe('raising a version', () => {
  const tally = (...migrations) =>
    new Stored({
      name: 'tally' as StoredName,
      schema: object({ total: number() }),
      fallback: { total: 0 },
      migrations,
    });
  const toList = (count) => [count];
  const toTotal = (counts) => ({ total: counts.reduce((sum, count) => sum + count) });

  test.each([
    [1, 7],
    [2, [3, 4]],
    [3, { total: 7 }],
  ])('keeps the data of version %i, and stores the next change as the newest', (version, data) => {
    localStorage.setItem('gridchomp.tally', JSON.stringify({ version, data }));
    expect(tally(toList, toTotal).get()).toEqual({ total: 7 });
    tally(toList, toTotal).update(({ total }) => ({ total: total + 1 }));
    expect({ ...localStorage }).toEqual({ 'gridchomp.tally': '{"version":3,"data":{"total":8}}' });
  });

  test('leaves data that a migration fails on as it is', () => {
    const text = '{"version":2,"data":"seven"}';
    localStorage.setItem('gridchomp.tally', text);
    tally(toList, toTotal).update(() => ({ total: 1 }));
    expect([localStorage.getItem('gridchomp.tally'), tally(toList, toTotal).get()]).toEqual([
      text,
      { total: 1 },
    ]);
  });
});

describe('after a write has failed', () => {
  const tab = () =>
    new Stored({ name: 'levels', schema: record(string(), unknown()), fallback: {} });
  const whileFull = (write: () => void) => {
    const full = jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    write();
    full.mockRestore();
  };

  test("the next one keeps another tab's new, changed and deleted entries, and adds its own", () => {
    const [a, b] = [tab(), tab()];
    a.update(() => ({ shared: 'old', dropped: 'old', revived: 'old', gone: 'old' }));
    whileFull(() => a.update(({ dropped }) => ({ dropped, shared: 'a', ours: 'a' })));
    b.update(({ gone }) => ({ gone, shared: 'b', revived: 'b', theirs: 'b' }));
    const merged = { shared: 'b', revived: 'b', theirs: 'b', ours: 'a' };
    expect(a.get()).toEqual(merged);
    a.update((all) => ({ ...all, later: 'a' }));
    expect([b.get(), a.isSaved]).toEqual([{ ...merged, later: 'a' }, true]);
  });

  test('scores from both tabs are ranked together', () => {
    const entry = (score: number) => ({ initials: '', score, level: 1, at: score });
    whileFull(() => saveScore('classic', entry(30)));
    localStorage.setItem(
      'gridchomp.scores',
      JSON.stringify({ version: 2, data: { classic: [entry(20)] } }),
    );
    expect(bestScore('classic')).toBe(30);
    saveScore('classic', entry(10));
    expect(JSON.parse(localStorage['gridchomp.scores']).data.classic).toEqual(
      [30, 20, 10].map(entry),
    );
  });

  test('whatever the order of writes and failures, no saved entry is lost to an older write', () => {
    const step = fc.record({
      tab: fc.nat(2),
      key: fc.constantFrom('x', 'y', 'z'),
      fails: fc.boolean(),
    });
    const keepsTheLatest = fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
      localStorage.clear();
      const tabs = [tab(), tab(), tab()];
      const lastSaved = {};
      steps.forEach(({ tab: index, key, fails }, time) => {
        const write = () => tabs[index].update((all) => ({ ...all, [key]: time }));
        if (fails) return whileFull(write);
        write();
        lastSaved[key] = time;
        const stored = tab().get();
        for (const name in lastSaved) expect(stored[name]).toBeGreaterThanOrEqual(lastSaved[name]);
      });
    });
    fc.assert(keepsTheLatest);
  });
});
