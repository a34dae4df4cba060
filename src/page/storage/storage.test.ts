/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { number } from 'valibot';
import { levelReached, reachLevel } from './progress';
import { bestScore, lastInitials, saveScore, topTen } from './scores';
import { settings } from './settings';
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

  test('of the progress is read, and only ever goes up', () => {
    load('progress');
    reachLevel('classic', 3);
    expect([levelReached('classic'), levelReached('other')]).toEqual([5, 1]);
    reachLevel('classic', 6);
    expect(levelReached('classic')).toBe(6);
  });

  test('of the scores is read', () => {
    load('scores');
    expect(topTen('classic')[0]).toEqual({
      initials: 'PMW',
      score: 12340,
      level: 4,
      at: 1700000000000,
    });
    expect([bestScore('classic'), bestScore('other'), lastInitials()]).toEqual([12340, 0, 'AB']);
  });
});

describe('the top ten', () => {
  const save = (score: number, at: number, initials = '') =>
    saveScore('classic', { initials, score, level: 1, at });

  test('keeps the ten best, and a tie goes to the earlier game', () => {
    for (let game = 1; game <= 11; game++) save(game * 10, game);
    expect(save(20, 12)).toBe(false);
    expect(save(110, 13)).toBe(true);
    expect(topTen('classic').map(({ at }) => at)).toEqual([11, 13, 10, 9, 8, 7, 6, 5, 4, 3]);
  });

  test('holds a game once, however often its initials change, and no game without points', () => {
    save(10, 1, 'A');
    save(10, 1, 'AB');
    expect(save(0, 2)).toBe(false);
    expect(topTen('classic').map(({ initials }) => initials)).toEqual(['AB']);
  });
});

describe('a stored value', () => {
  const counter = () => new Stored('counter', 1, number(), 0);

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
