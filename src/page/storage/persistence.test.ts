/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from './daily';
import { awardMedals } from './medals';
import { askToKeepStorage } from './persistence';
import { saveScore } from './scores';
import { storageKey } from './storage-key';

const persist = jest.fn(() => Promise.resolve(false));

function requestsAfterAsking(): number {
  askToKeepStorage();
  return persist.mock.calls.length;
}

beforeEach(() => {
  localStorage.clear();
  persist.mockClear();
  Object.assign(navigator, { storage: { persist }, userActivation: { hasBeenActive: true } });
});
afterEach(() => jest.restoreAllMocks());

test('the browser is asked after the fifth game, and only once', () => {
  const requests = [1, 2, 3, 4, 5, 6].map((at) => {
    for (const key of ['game', 'maze']) saveScore(key, { initials: '', score: 10, level: 1, at });
    return requestsAfterAsking();
  });
  expect(requests).toEqual([0, 0, 0, 0, 1, 1]);
});

test('after the frozen request, it is asked again only when 30 days have passed', () => {
  const frozen = readFileSync(join(__dirname, 'fixtures/persistence-v1.json'), 'utf8');
  localStorage.setItem(storageKey('persistence'), frozen);
  awardMedals('maze', ['cleared']);
  const requests = [29, 31, 32].map((days) => {
    jest.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000 + days * DAY_MS);
    return requestsAfterAsking();
  });
  expect(requests).toEqual([0, 1, 1]);
});

test.each([
  ['as the page loads', { userActivation: { hasBeenActive: false } }],
  ['on plain HTTP', { storage: undefined }],
])('it is not asked %s', (_, browser) => {
  awardMedals('maze', ['cleared']);
  Object.assign(navigator, browser);
  expect(requestsAfterAsking()).toBe(0);
  expect(localStorage.getItem(storageKey('persistence'))).toBeNull();
});
