import fc from 'fast-check';
import { Game } from '../engine/game';
import { MAX_SEED } from '../engine/random';
import { choiceFromUrl, setupFor } from './choice';

function read(search: string) {
  const { choice, complaints } = choiceFromUrl(search);
  return { rules: choice.rules.id, level: choice.startLevel, seed: choice.seed, complaints };
}

const DEFAULTS = { rules: 'classic', level: 1, seed: undefined, complaints: [] };

test.each([
  ['', {}],
  ['?rules=&level=&seed=&from=chat', {}],
  ['?rules=classic&level=8&seed=0', { level: 8, seed: 0 }],
  [`?seed=${MAX_SEED}`, { seed: MAX_SEED }],
  ['?level=Crossroads', { level: 4 }],
  ['?level=first-bite', {}],
  ['?level=First+Bite', {}],
])('%j is understood', (search, chosen) => {
  expect(read(search)).toEqual({ ...DEFAULTS, ...chosen });
});

test.each([
  'rules=chess',
  'level=0',
  'level=9',
  'level=1.5',
  'level=nowhere',
  'seed=-1',
  `seed=${MAX_SEED + 1}`,
])('%s is named and left at its default', (pair) => {
  expect(read(`?${pair}`)).toEqual({ ...DEFAULTS, complaints: [expect.stringContaining(pair)] });
});

test('any link gives a game that can start', () => {
  const value = fc.oneof(fc.string(), fc.integer({ min: -2, max: 12 }).map(String));
  const query = fc.record({ rules: value, level: value, seed: value });
  const starts = fc.property(query, (values) => {
    const { choice } = choiceFromUrl(`?${new URLSearchParams(values)}`);
    expect(new Game(setupFor(choice)).state.phase).toBe('ready');
  });
  fc.assert(starts);
});

test('a seed of 0 is kept, and without one each game draws its own', () => {
  const seedFor = (search: string) => setupFor(choiceFromUrl(search).choice).seed;
  expect(seedFor('?seed=0')).toBe(0);
  expect(new Set(['', '', ''].map(seedFor)).size).toBeGreaterThan(1);
});
