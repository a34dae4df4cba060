import { times } from 'lodash-es';
import { RECIPES } from '../../dev/synth/recipes';
import { Game } from '../../engine/game';
import { levelsOf } from '../../engine/inherit';
import { isError } from '../../maze/problem';
import { readLevelObject } from '../level';
import { readPackObject } from '../pack';
import { setupFor } from '../setup';
import { LEGEND_SYMBOLS } from './legend';
import { SOUNDS } from './sounds';

const map = ['#########', '#P..o..G#', '#.#####.#', '#..xxx..#', '#########'];
const LEVEL = { version: 1, legend: { x: {} }, map };
const errorsOf = (settings: object) =>
  readLevelObject({ ...LEVEL, ...settings }).problems.filter(isError);
const packErrors = (pack: object) =>
  readPackObject({ version: 1, ...pack }).problems.filter(isError);
const saying = (words: string) => ({ message: expect.stringContaining(words) });
const tableOf = (keys: readonly string[]) => Object.fromEntries(keys.map((key) => [key, {}]));

test.each([
  [{ pulse: [1, 2] }, 'legend.x.pulse needs "deadly". Add "deadly": "all"'],
  [{ points: 5 }, 'legend.x.points needs "take"'],
  [{ effect: 'life' }, 'legend.x.effect "life" needs "take"'],
  [{ effect: 'time', seconds: 3 }, 'legend.x.effect "time" needs "take"'],
  [{ take: 'optional', seconds: 3 }, 'legend.x.seconds needs an "effect"'],
  [{ take: 'optional', effect: 'life', seconds: 3 }, 'legend.x.seconds means nothing'],
  [{ ghost: 'red', name: 'Rex' }, 'Give the name to the ghost in "cast"'],
  [{ ghost: 'red', exit: true }, 'legend.x.exit can\'t stand beside "ghost"'],
  [{ blocks: 'all', ghostSpeed: 2 }, 'legend.x.ghostSpeed can never act'],
  [{ blocks: 'all', sound: 'mud' }, 'legend.x.sound can never act'],
  [{ blocks: 'pacman', take: 'needed' }, "legend.x.take can never act, since the eater can't"],
  [{ blocks: 'pacman', deadly: 'pacman' }, 'legend.x.deadly can never act'],
  [{ blocks: 'pacman', sound: 'mud' }, 'legend.x.sound can never act'],
  [{ blocks: 'ghosts', deadly: 'ghosts' }, "since ghosts can't enter"],
  [{ ghost: 'rde' }, 'legend.x.ghost is "rde", which the cast lacks. Did you mean "red"?'],
  [{ ghost: 'constructor' }, 'Add "constructor": {} to "cast".'],
  [{ dedly: 'all', pulse: [1, 2] }, 'no setting "legend.x.dedly". Did you mean "deadly"?'],
  [{ deadly: 'ghost', pulse: [1, 2] }, 'Did you mean "ghosts"?'],
  [{ deadly: 'all', pulse: [1] }, 'legend.x.pulse must be [on, off] in seconds'],
  [{ deadly: 'all', pulse: [1, 0] }, 'legend.x.pulse[1] must be a number from 0.1 to 60, not 0.'],
  [{ take: true }, "legend.x.take can't be true. Choose from: optional, needed."],
  [{ take: 'needed', points: 10_001 }, 'a whole number from 0 to 10000'],
  [{ exit: false }, 'legend.x.exit must be true or left out'],
  [{ sound: 'frute' }, 'Did you mean "fruit"?'],
  ['exit', 'legend.x must be an object with'],
])('the row %j gets one error, however many cells it has', (x, words) => {
  expect(errorsOf({ legend: { x } })).toMatchObject([saying(words)]);
  const inPack = packErrors({ legend: { x }, levels: [{ map }, { map }] });
  expect(inPack).toMatchObject([saying(words)]);
  expect(inPack[0].level).toBeUndefined();
});

test.each([
  { name: 'Rug' },
  { blocks: 'all', name: 'Hedge' },
  { blocks: 'pacman', deadly: 'all', pulse: [1, 1], ghostSpeed: 2, sound: 'mud' },
  { blocks: 'ghosts', deadly: 'all', pulse: [1, 1], pacmanSpeed: 2, exit: true },
  { take: 'optional', effect: 'time', seconds: 9, points: 0, deadly: 'ghosts' },
  { effect: 'hide', seconds: 1.5 },
  { ghost: 'purple' },
])('the row %j can act, so it is read', (x) => {
  expect(readLevelObject({ ...LEVEL, legend: { x } }).level?.legend).toEqual({ x });
});

test.each([
  [{ legend: { xx: {} } }, 'legend can\'t have the key "xx". A key is one ASCII'],
  [{ legend: { é: {} } }, 'A key is one ASCII'],
  [{ legend: { o: {} } }, 'That is a basic symbol'],
  [{ legend: { ' ': {} } }, 'That is a basic symbol'],
  [{ legend: { '"': {} } }, 'no quotes or backslashes'],
  [{ legend: { '\\': {} } }, 'no quotes or backslashes'],
  [{ legend: JSON.parse('{"__proto__": {}}') }, 'the key "__proto__"'],
  [{ legend: [{ x: {} }] }, 'legend must be an object with a row for each symbol'],
  [{ legend: undefined, legnd: { x: {} } }, 'Did you mean "legend"?'],
  [{ legend: { x: {}, '*': { take: 'all' } } }, "legend['*'].take can't be"],
  [{ cast: { 'Old Tom': {} }, ghosts: ['tom'] }, 'cast can\'t have the key "Old Tom". An id is'],
  [{ cast: { tom: { bites: 10 } }, ghosts: ['tom'] }, 'cast.tom.bites must be a whole number'],
  [{ cast: { tom: { id: 'tom' } } }, 'There is no setting "cast.tom.id"'],
  [{ cast: { tom: {} }, ghosts: ['red', 'Tom'] }, 'ghosts[1] is "Tom", which the cast lacks. Did'],
  [{ ghosts: [{ id: 'x', sight: 0 }] }, 'ghosts[0].sight must be a whole number from 1 to 20'],
  [{ goal: [] }, 'goal is an empty list'],
  [{ goal: ['dots', 'Dots'] }, 'goal names the same goal twice'],
  [{ goal: 'exits', map: ['###', 'P x', '###'] }, 'Did you mean "exit"?'],
  [{ light: 1 }, 'light must be a whole number from 2 to 20'],
])('%j gets one error', (settings, words) => {
  expect(errorsOf(settings)).toMatchObject([saying(words)]);
});

test('a symbol that the legend lacks gets a suggestion, also beside a wrong row', () => {
  expect(errorsOf({ legend: { X: { exit: 1 } } })).toMatchObject([
    { code: 'bad-setting', path: ['legend', 'X', 'exit'] },
    ...times(3, () => ({ code: 'unknown-symbol', row: 4, ...saying('Did you mean "X"?') })),
  ]);
  expect(errorsOf({ legend: {} })[0].message).toContain('or add a row for it to "legend".');
});

test('our names in a legend, a cast and a goal are read in any letter case', () => {
  const settingsIn = (spell: (name: string) => string) => ({
    legend: {
      x: { blocks: spell('ghosts'), take: spell('needed'), effect: spell('fast') },
      X: { deadly: spell('all'), sound: spell('mud') },
    },
    cast: { Tom: { personality: spell('patroller') } },
  });
  const levels = [{ map, goal: ['DOTS'] }];
  const { pack } = readPackObject({ version: 1, levels, ...settingsIn((n) => n.toUpperCase()) });
  expect(pack).toMatchObject({ ...settingsIn((name) => name), levels: [{ goal: ['dots'] }] });
});

test.each(['__proto__', 'constructor', 'toString'])('a ghost may be called %s', (id) => {
  const cast = Object.fromEntries([[id, { bites: 3 }]]);
  const levels = [{ map, ghosts: [id] }];
  const { pack } = readPackObject({ version: 1, cast, legend: { x: { ghost: id } }, levels });
  const { ghosts } = new Game(setupFor({ pack: pack! })).stage;
  expect(ghosts).toMatchObject(times(4, () => ({ id, bites: 3 })));
});

test("a pack's legend may start a ghost of one level's cast, and each level stands alone", () => {
  const legend = { x: { ghost: 'king' } };
  const levels = [{ map, cast: { king: {} } }, { map: ['#####', '#P.G#', '#####'] }];
  const { pack } = readPackObject({ version: 1, legend, levels });
  expect(levelsOf(pack!).map((level) => readLevelObject(level).level)).not.toContain(null);
  expect(packErrors({ legend, levels: [...levels, { map }] })).toMatchObject([
    { code: 'unknown-ghost', level: 3, row: 4, column: 4 },
  ]);
});

test.each([
  ['legend', 'rows', LEGEND_SYMBOLS.filter((symbol) => symbol !== 'x')],
  ['cast', 'members', times(100_000, (index) => `g${index}`)],
])('a %s holds 40 %s, also with what it inherits', (key, rows, keys) => {
  const plain = ['#####', '#P.G#', '#####'];
  const split = (from: number, to: number) => ({
    [key]: tableOf(keys.slice(0, 30)),
    levels: [{ map: plain, [key]: tableOf(keys.slice(from, to)) }],
  });
  expect(packErrors(split(20, 40))).toEqual([]);
  expect(packErrors(split(20, 41))).toMatchObject([{ level: 1, ...saying(`has 41 ${rows}`) }]);
  const wrong = Object.fromEntries(keys.map((one) => [one, { wrong: 1 }]));
  expect(errorsOf({ [key]: wrong })).toMatchObject([saying(`${rows}, and the limit is 40.`)]);
});

test.each([
  ['x'.repeat(16), undefined, undefined],
  ['x'.repeat(17), undefined, 17],
  [`G${'x'.repeat(12)}`, undefined, undefined],
  [`G${'x'.repeat(13)}`, undefined, 14],
  [`GGGGG${'x'.repeat(12)}`, ['red'], 17],
  ['x'.repeat(15), ['red', 'pink'], 15],
  [`GGG${'x'.repeat(16)}`, [], undefined],
  [`${'G'.repeat(17)}x`, undefined, 17],
])('the ghosts of %s and the list %j count together', (cells, ghosts, extra) => {
  const wall = '#'.repeat(cells.length + 4);
  const level = { legend: { x: { ghost: 'red' } }, ghosts, map: [wall, `#${cells}.P#`, wall] };
  expect(errorsOf(level)).toMatchObject(
    extra ? [{ code: 'too-many-ghosts', column: extra + 1 }] : [],
  );
});

test("a legend's own wall ends a row as # does", () => {
  const legend = { H: { blocks: 'all' } };
  expect(
    errorsOf({ legend, map: ['HHHHHH', 'HP..H', 'H.HH.H', 'H....H', 'HHHHHH'] }),
  ).toMatchObject([{ code: 'row-length', row: 2, ...saying('Add 1') }]);
  expect(errorsOf({ legend, map: ['HHHHH', 'HP...H', 'HHHHH'] })).toMatchObject([{ row: 2 }]);
});

test('each stock sound may be named', () => {
  expect(SOUNDS.toSorted()).toEqual(Object.keys(RECIPES).sort());
});
