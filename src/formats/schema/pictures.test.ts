import fc from 'fast-check';
import { times } from 'lodash-es';
import { picturesIn } from '../../engine/art';
import { framesOf, isEmoji } from '../../maze/picture';
import { isError } from '../../maze/problem';
import { readLevelObject } from '../level';
import { readOwnGame } from '../own-text';
import { readPackObject } from '../pack';
import { PIXEL_KEYS } from './pictures';

const map = ['#######', '#P...G#', '#######'];
const palette = { g: 'green' };
const levelProblems = (settings: object) =>
  readLevelObject({ version: 1, palette, map, ...settings }).problems;
const packProblems = (settings: object) =>
  readPackObject({ version: 1, palette, levels: [{ map }, { map }], ...settings }).problems;
const saying = (words: string) => ({ message: expect.stringContaining(words) });
const ghostArt = (count: number, prefix = 'a') =>
  Object.fromEntries(times(count, (index) => [`ghost-${prefix}${index}`, '🐈']));
const colors = (from: number, to: number) =>
  Object.fromEntries(PIXEL_KEYS.slice(from, to).map((key) => [key, 'red']));

test.each([
  ['🐈🐈', [], 'Keep only one emoji'],
  [' 🐈 ', [], 'Write "🐈".'],
  ['❤\ufe0e', [], 'Write "❤\ufe0f".'],
  ['⭐\ufe0f\ufe0f', [], 'invisible character'],
  [':cat:', [], 'Paste the emoji itself'],
  ['★', [], 'must be one emoji, or a list of rows of pixels, not "★".'],
  ['g.g', [], 'put it in brackets: ["g.g"]'],
  ['\n  g.g\n  .g.\n', [], 'Put each row in its own quotes'],
  [['g.g\n.g.'], [0], 'Put each row in its own quotes'],
  ['cat.png', [], "can't hold an image file"],
  ['??', [], 'save as UTF-8'],
  ['\ufffd9\ufffd6', [], 'save as UTF-8'],
  ['ðŸ§€', [], 'save as UTF-8'],
  [['??', '??'], [0], 'save as UTF-8'],
  [null, [], 'not null'],
  [[], [], 'not an empty list'],
  [['🐈'], [], 'is a list of one frame'],
  [times(5, () => '🐈'), [], 'has 5 frames, and the limit is 4. Remove some.'],
  [times(8, () => ['g', '.']), [], 'write each as one text'],
  [['🐈', 'gg'], [1], 'put it in brackets'],
  [[['g'], [['g']]], [1, 0], 'must be a row of pixels in quotes'],
  [[10, 11], [0], 'must be a row of pixels in quotes'],
  [times(17, () => 'g'), [], 'has 17 rows, and the limit is 16'],
  [times(16, () => 'g'.repeat(17)), [0], 'is 17 pixels wide, and the limit is 16'],
  [['ggg', 'g g', ' g'], [1], 'has a space. Write "." for no pixel'],
  [times(2, () => 'g '.repeat(12)), [0], 'has a space'],
  [['ggggg', 'g…g', 'g…g'], [1], 'has made of three dots'],
  [['🟥🟥', '🟥🟦'], [0], 'has an emoji as a pixel'],
  [times(9, () => '🟥'.repeat(9)), [0], 'has an emoji as a pixel'],
  [['gg', '🟥', 'gg'], [1], 'has an emoji as a pixel'],
  [['gg', 'gG'], [1], 'Did you mean "g"?'],
  [[['gx'], ['xg'], ['xx']], [0, 0], 'has the pixel "x", which isn\'t in the palette'],
  [['gg', 'gxg', 'gg'], [1], 'has the pixel "x"'],
  [['g', 'gg', 'gg'], [0], 'has 1 pixel, and the picture is 2 wide'],
  [['🐈', ['gg', 'gg', 'ggg']], [1, 2], 'has 3 pixels, and the picture is 2 wide'],
])('the picture %j gets one error, wherever it stands', (art, at, words) => {
  const errorAt = (...path: (string | number)[]) => [{ ...saying(words), path: [...path, ...at] }];
  const inLevel = (settings: object) => levelProblems(settings).filter(isError);
  expect(packProblems({ art: { dot: art } })).toMatchObject(errorAt('art', 'dot'));
  expect(packProblems({ cast: { tom: { art } } })).toMatchObject(errorAt('cast', 'tom', 'art'));
  expect(inLevel({ legend: { x: { art } } })).toMatchObject(errorAt('legend', 'x', 'art'));
  expect(inLevel({ ghosts: [{ id: 'a', art }] })).toMatchObject(errorAt('ghosts', 0, 'art'));
});

const drawn = { art: { dot: ['g'], pacman: ['g'] } };

test.each([
  [{ art: { Pacman: '🐈' } }, 'Did you mean "pacman"?'],
  [{ art: { player: '🐈' } }, 'Did you mean "pacman"?'],
  [{ art: { ghosts: '🐈' } }, 'Did you mean "ghost"?'],
  [{ art: { Ghost_Red: '🐈' } }, 'Did you mean "ghost-red"?'],
  [{ art: { red: '🐈' } }, 'Did you mean "ghost-red"?'],
  [{ art: { tom: '🐈' } }, 'One ghost\'s key is "ghost-" and its id.'],
  [{ art: { x: '🐈' } }, 'goes in its row of "legend"'],
  [{ art: { 'ghost-a{}': '🐈' } }, "A ghost's id is"],
  [{ art: JSON.parse('{"__proto__": "🐈"}') }, 'art can\'t have the key "__proto__"'],
  [{ art: { constructor: '🐈' } }, 'art can\'t have the key "constructor"'],
  [{ art: '🐈' }, 'art must be an object with a picture for each name'],
  [{ ...drawn, palette: undefined }, 'and there is no palette'],
  [{ ...drawn, palette: undefined, pallete: palette }, 'Did you mean "palette"?'],
  [{ ...drawn, palette: { g: 'url(x)' } }, 'palette.g must be a hex colour'],
  [{ ...drawn, palette: { g: 'red;}' } }, 'palette.g must be a hex colour'],
  [{ ...drawn, palette: { g: 'constructor' } }, 'palette.g must be a hex colour'],
  [{ ...drawn, palette: { green: 'green' } }, 'A key is one ASCII'],
  [{ ...drawn, palette: ['green'] }, 'palette must be an object'],
  [{ palette: { '.': 'red' } }, 'which means no pixel'],
  [{ palette: JSON.parse('{"__proto__": "red"}') }, 'the key "__proto__"'],
  [{ colour: {} }, 'Did you mean "colors"?'],
  [{ walls: 'bricks' }, 'Did you mean "brick"?'],
  [{ wall: 'brick' }, 'Did you mean "walls"?'],
  [{ art: ghostArt(65) }, 'art has 65 pictures, and the limit is 64'],
  [{ art: ghostArt(64), cast: { tom: { art: '🐈' } } }, 'has 65 pictures together'],
  [{ palette: colors(0, 37) }, 'palette has 37 colours, and the limit is 36'],
])('a wrong look gets one error, in a pack or a level (%#)', (settings, words) => {
  expect(packProblems(settings)).toMatchObject([saying(words)]);
  expect(levelProblems(settings).filter(isError)).toMatchObject([saying(words)]);
});

test.each([
  [{ interludes: 'true' }, 'true or false, without quotes'],
  [{ blurb: '🐈'.repeat(201) }, 'blurb must be text of at most 200 characters'],
  [{ ending: 'x'.repeat(401) }, 'ending must be text of at most 400 characters'],
  [{ blurb: `e${'\u0301'.repeat(5000)}` }, 'blurb must be text of at most 200 characters'],
  [{ levels: [{ blurb: 'Hi', map }] }, 'Only a pack has it'],
  [{ art: ghostArt(40), levels: [{ art: ghostArt(25, 'b'), map }] }, "together with the pack's"],
  [{ palette: colors(0, 30), levels: [{ palette: colors(20, 37), map }] }, 'has 37 colours'],
  [{ ...drawn, palette: {}, levels: [{ palette, map }, { map }] }, 'the pixel "g"'],
  [{ ...drawn, palette: {}, levels: [{ palette: { g: 'gren' }, map }] }, 'not "gren"'],
])('a wrong pack gets one error (%#)', (settings, words) => {
  expect(packProblems(settings)).toMatchObject([saying(words)]);
});

test.each([
  { blurb: '👨‍👩‍👧‍👦'.repeat(200), ending: 'e\u0301'.repeat(400), title: '🇳🇿'.repeat(200) },
  { blurb: 'Who is it??', ending: '???' },
  { ...drawn, palette: {}, levels: [{ palette, map }] },
  { art: { dot: [['.'], ['g']] }, palette: { g: 'black' } },
  {
    art: { wall: ['g'], dot: ['gr'] },
    palette: { g: 'green', r: 'red' },
    colors: { background: 'green' },
  },
  {
    art: { 'ghost-tom': '🐈', 'ghost-red': '🐈' },
    levels: [{ map }, { ghosts: [{ id: 'Tom' }], map }],
  },
  { art: { 'ghost-__proto__': '🐈' }, cast: JSON.parse('{"__proto__": {}}') },
])('a sound pack gets no word (%#)', (settings) => {
  expect(packProblems(settings)).toEqual([]);
});

test('the style of walls is read in any letter case', () => {
  const { pack } = readPackObject({
    version: 1,
    walls: 'Brick',
    levels: [{ walls: 'HEDGE', map }],
  });
  expect(pack).toMatchObject({ walls: 'brick', levels: [{ walls: 'hedge' }] });
});

test.each([
  [{ art: { 'ghost-Red': '🐈' } }, 'unused-picture', 'Did you mean "ghost-red"?'],
  [{ art: { 'ghost-felix': '🐈' } }, 'unused-picture', 'no ghost has the id "felix"'],
  [{ art: { dot: ['..', '..'] } }, 'unseen-picture', 'art.dot has only "."'],
  [{ art: { dot: ['g.'] }, colors: { background: '#080' } }, 'unseen-picture', "the background's"],
])('%j gets one warning, not one for each level', (settings, code, words) => {
  const warning = { severity: 'warning', code, ...saying(words) };
  const { pack, levels, problems } = readPackObject({
    version: 1,
    palette,
    ...settings,
    levels: [{ map }, { map }],
  });
  const all = [...problems, ...levels.flatMap((level) => level.problems)];
  expect(pack).not.toBeNull();
  expect(all.filter((found) => found.code === code)).toMatchObject([warning]);
  expect(levelProblems(settings)).toContainEqual(expect.objectContaining(warning));
});

test.each(['Zo\ufffd', 'Take the ??.', 'ðŸ§€'])(
  'the words %j were saved in another encoding',
  (blurb) => {
    expect(packProblems({ blurb })).toMatchObject([{ severity: 'warning', code: 'garbled-text' }]);
  },
);

const SOURCE = `{
  palette: { g: 'green' },
  art: {
    dot: '🧀',
    pacman: [
      'g..g',
      'gggg',
      'g..g',
    ],
  },
  levels: [{ map: ['#######', '#P...G#', '#######'] }],
}`;

test.each([
  ["'gggg'", "'ggg'", 'ragged-picture', 7, 'art.pacman[1] has 3 pixels'],
  ["'gggg'", "'ggxg'", 'unknown-pixel', 7, 'art.pacman[1] has the pixel "x"'],
  ["'green' }", "'green', g: 'red' }", 'duplicate-key', 2, 'palette has the key "g" already'],
  ['pacman:', 'dot:', 'duplicate-key', 5, 'art has the key "dot" already, on line 4'],
  ["'🧀'", '‘🧀’', 'bad-source', 4, 'straight quote expected, not ‘'],
  ["'gggg'", "'gggg’", 'bad-source', 7, 'straight quote expected, not ’'],
  ["'🧀'", '🧀', 'bad-source', 4, 'with any text in quotes'],
  ['dot:', 'ghost-red:', 'bad-source', 4, 'a name with a hyphen needs quotes'],
])('typing %s as %s is an error on its line', (right, wrong, code, line, words) => {
  const { problems } = readOwnGame(SOURCE.replace(right, wrong));
  expect(problems).toMatchObject([{ code, line, ...saying(words) }]);
});

test('far past a limit, the rest of a picture or a table is never looked at', () => {
  const unread = (length: number) =>
    Object.defineProperty(Array(length).fill('g'), length - 1, {
      get: () => {
        throw new Error('The last row was read.');
      },
    });
  const art = { ...ghostArt(5000), dot: unread(2) };
  expect(packProblems({ art })).toMatchObject([saying('has 5001 pictures')]);
  expect(packProblems({ art: { dot: times(5, () => ['g']).concat([unread(2)]) } })).toMatchObject([
    saying('has 6 frames'),
  ]);
  expect(packProblems({ art: { dot: [['g'], unread(17)] } })).toMatchObject([
    saying('has 17 rows'),
  ]);
});

test('whatever is written as a look, only emoji, known pixels and plain colours get through', () => {
  const piece = fc.constantFrom(
    'g',
    '.',
    '🐈',
    '\u200d',
    '\ufe0f',
    '"',
    '<',
    ')',
    ';',
    '\\',
    '\n',
    'red',
    '#fff',
    'url(//a.b)',
  );
  const text = fc.string({ unit: piece, maxLength: 3 });
  const rows = fc.array(text, { maxLength: 3 });
  const value = fc.oneof(
    text,
    rows,
    fc.array(fc.oneof(text, rows), { maxLength: 3 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const color = fc.oneof(fc.constant('red'), text);
  const property = fc.property(value, color, (dot, g) => {
    const { level, problems } = readLevelObject({ version: 1, palette: { g }, art: { dot }, map });
    expect(level === null).toBe(problems.some(isError));
    if (!level) return;
    expect(level.palette!.g).toMatch(/^(red|#f+)$/);
    const isSafe = (frame: string | readonly string[]) =>
      typeof frame === 'string' ? isEmoji(frame) : frame.every((row) => /^[g.]+$/.test(row));
    expect(
      picturesIn(level)
        .flatMap(({ picture }) => framesOf(picture))
        .every(isSafe),
    ).toBe(true);
  });
  fc.assert(property, {
    numRuns: 600,
    examples: [
      ['🐈', 'red'],
      [['g.'], '#fff'],
    ],
  });
});
