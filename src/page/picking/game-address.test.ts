import fc from 'fast-check';
import { Game } from '../../engine/game';
import { MAX_SEED } from '../../engine/random';
import { isOwnGame, ownPack } from '../../engine/setup';
import { gameKey } from '../../formats/content-key';
import { classic } from '../../rules/classic';
import { rush } from '../../rules/rush';
import { setupFor } from './choice';
import { dropGame, GameAddress } from './game-address';
import { builtInGame } from './read-game';
import { storedSource } from './source';

const map = ['#####', '#P.G#', '#####'];
const levels = ['Shallows', 'Kelp Forest', 'Trench'].map((name) => ({ name, map }));
const PACKS = {
  dive: { rules: 'hunt', lives: 5, levels },
  usual: { levels: [...classic.levels] },
};
const urlOf = (search: string) => new URL(search, 'https://example.com/');

function follow(search: string, packs: object = PACKS) {
  const address = new GameAddress(urlOf(search), packs);
  const choice = address.applyTo(builtInGame(address.source)!);
  return { choice, source: storedSource(address.source), complaints: address.complaints };
}
const choiceOf = (search: string) => follow(search).choice;

function read(search: string) {
  const { choice, source, complaints } = follow(search);
  return {
    source,
    rules: choice.rules.id,
    level: choice.startLevel,
    seed: choice.seed,
    complaints,
  };
}

const DEFAULTS = { source: 'site:dive', rules: 'hunt', level: 1, seed: undefined, complaints: [] };

test.each([
  ['', {}],
  ['?pack=&rules=&level=&seed=&from=chat', {}],
  ['?pack=dive&rules=rush&level=3&seed=0', { rules: 'rush', level: 3, seed: 0 }],
  ['?pack=dive&rules=marathon&level=40', { rules: 'marathon', level: 40 }],
  ['?pack=Dive&rules=RUSH', { rules: 'rush' }],
  ['?pack=usual', { source: 'site:usual', rules: 'classic' }],
  ['?rules=classic', { source: 'site:usual', rules: 'classic' }],
  ['?rules=marathon&level=9', { source: 'own', rules: 'marathon', level: 9 }],
  [`?seed=${MAX_SEED}`, { seed: MAX_SEED }],
  ['?level=Trench', { level: 3 }],
  ['?level=kelp-forest', { level: 2 }],
  ['?level=Kelp+Forest', { level: 2 }],
])('%j is understood', (search, chosen) => {
  expect(read(search)).toEqual({ ...DEFAULTS, ...chosen });
});

test.each([
  'pack=nowhere',
  'pack=constructor',
  'rules=chess',
  'level=0',
  'level=4',
  'level=1.5',
  'level=nowhere',
  'seed=-1',
  `seed=${MAX_SEED + 1}`,
])('%s is named and left at its default', (pair) => {
  expect(read(`?${pair}`)).toEqual({ ...DEFAULTS, complaints: [expect.stringContaining(pair)] });
});

test("a rule set's own mazes are still there on a site that lists no pack of them", () => {
  for (const search of ['', '?rules=classic']) {
    expect(follow(search, {})).toMatchObject({ choice: { rules: classic }, source: 'own' });
  }
});

test("a pack of a rule set's own mazes is that rule set's game, with its records", () => {
  expect(setupFor(choiceOf('?pack=usual')).pack).toEqual(ownPack(classic));
  expect(gameKey(choiceOf('?pack=usual'))).toBe(
    gameKey({ rules: classic, pack: ownPack(classic) }),
  );
  expect(setupFor(choiceOf('')).pack).toBe(PACKS.dive);
  expect(gameKey(choiceOf(''))).not.toBe(gameKey({ rules: classic, pack: ownPack(classic) }));
});

test.each([
  ['other lives', { rules: classic, pack: { ...PACKS.usual, lives: classic.lives + 1 } }],
  ['other rules', { rules: { ...rush, levels }, pack: PACKS.usual }],
  ['a maze more', { rules: classic, pack: { levels: [...classic.levels, levels[0]] } }],
  ['an earlier end', { rules: { ...classic, levels, lastLevel: 6 }, pack: { levels } }],
])('with %s it is not', (_, game) => {
  expect(isOwnGame(game)).toBe(false);
});

test('any link gives a game that can start', () => {
  const value = fc.oneof(fc.string(), fc.integer({ min: -2, max: 12 }).map(String));
  const query = fc.record({ pack: value, rules: value, level: value, seed: value });
  const starts = fc.property(query, (values) => {
    const choice = choiceOf(`?${new URLSearchParams(values)}`);
    expect(new Game(setupFor(choice)).state.phase).toBe('ready');
  });
  fc.assert(starts);
});

test('a seed of 0 is kept, and without one each game draws its own', () => {
  const seedFor = (search: string) => setupFor(choiceOf(search)).seed;
  expect(seedFor('?seed=0')).toBe(0);
  expect(new Set(['', '', ''].map(seedFor)).size).toBeGreaterThan(1);
});

test('dropping the game from an address leaves all else in it', () => {
  const url = urlOf('?pack=dive&from=chat&rules=rush&level=2&seed=1&daily#map=abc');
  dropGame(url);
  expect(url.search + url.hash).toBe('?from=chat&seed=1');
});

describe('a daily address', () => {
  const TODAY = '2027-01-06';
  beforeEach(() => jest.spyOn(Date, 'now').mockReturnValue(Date.parse(`${TODAY}T23:00:00Z`)));
  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['', TODAY, true],
    ['=', TODAY, true],
    [`=${TODAY}`, TODAY, undefined],
    ['=2026-12-25', '2026-12-25', undefined],
  ])('?daily%s is the game of %s', (value, day, followsToday) => {
    const { choice, complaints } = follow(`?daily${value}`);
    expect([choice.day, choice.followsToday, complaints]).toEqual([day, followsToday, []]);
  });

  test.each([
    ['2027-01-07', "The daily of 7 January 2027 isn't out yet."],
    ['9999-12-31', "The daily of 31 December 9999 isn't out yet."],
    ['2026-02-30', `daily=2026-02-30 was ignored: use a date such as ${TODAY}.`],
    ['yesterday', 'daily=yesterday was ignored'],
  ])("with %s says why, and offers today's", (value, message) => {
    const { choice, complaints } = follow(`?daily=${value}`);
    expect([choice.day, complaints]).toEqual([TODAY, [expect.stringContaining(message)]]);
  });
});
