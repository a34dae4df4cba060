// The changed texts here are what markdown-it, marked, Hugo, MDX, JSX, Prettier and minifiers make.
import fc from 'fast-check';
import { playableMap } from '../dev/testing/arbitraries';
import { readGameText } from './game-text';
import { FORMATTING, type InlineText, readInlineText } from './inline-text';

const MAP = ['#########', '#P....o.#', '#.##--#.#', '  ..G..  ', '#.#   #.#', '#########'];
const OPEN = ['#########', '#P.o.o.o#', '   .G.o  ', '#.o.o.o.#', '#########'];
const minified = (text: string) => text.replace(/\s+/g, ' ');
const trimmed = (rows: string[]) => rows.map((row) => row.trim()).join('\n');
const laidOut = (value: unknown) => JSON.stringify(value, null, 2);
const mapOf = (input: InlineText) => readInlineText(input).pack?.levels[0].map;

test.each([
  ['JSX', MAP.map((row) => row.trim()).join(' '), /rows have been collapsed/],
  ['an array of children in JSX', MAP.join(''), /rows have been collapsed/],
  ['a minifier', minified(MAP.join('\n')), /rows have been collapsed/],
  ['a formatter', `${MAP.slice(0, 3).join(' ')}\n${MAP.slice(3).join(' ')}`, /collapsed/],
  [
    'a formatter, in lines of one length',
    '####### #P...o#\n#.###.# #.#.#.#\n#....G# #######',
    /collapsed/,
  ],
  ['a code span', `{${MAP.join(' ')}}`, /rows have been collapsed/],
  ['a minifier, in JSON', minified(laidOut({ version: 1, map: MAP })), /Runs of spaces/],
  ['smart dots', MAP.join('\n').replaceAll('...', '…'), /dots into the one character "…"/],
  ['smart dashes', MAP.join('\n').replace('--', '–'), /hyphens into the one character "–"/],
  ['smart quotes', laidOut(MAP).replace(/"(.*)"/g, '“$1”'), /curly/],
  ['a few smart quotes', JSON.stringify(OPEN).replace(' ","', ' “,”'), /curly/],
  ['a page without JSX', `{\`\n${MAP.join('\n')}\n\`}`, /braces/],
])('the first error names the cause and the remedies: %s', (_, text, cause) => {
  const { pack, problems } = readInlineText({ text });
  expect(pack).toBeNull();
  expect(problems[0].message).toMatch(cause);
  expect(problems[0].message).toMatch(/<pre>.*template string.*src/s);
});

test('joined rows with smart punctuation get both causes', () => {
  const { problems } = readInlineText({ text: MAP.join(' ').replaceAll('...', '…') });
  expect(problems).toMatchObject([
    { message: expect.stringContaining('rows have been collapsed') },
    { code: 'smart-punctuation' },
  ]);
});

test('smart punctuation gives one error, at the first sign', () => {
  const text = `\n${MAP.join('\n').replaceAll('...', '…').replace('--', '—')}`;
  expect(readInlineText({ text }).problems).toMatchObject([{ row: 2, column: 3, line: 3 }]);
});

test.each<[string, InlineText]>([
  ['a minified array', { text: minified(laidOut(OPEN)) }],
  ['a minified line', { text: minified(JSON.stringify(OPEN)) }],
  ['a minified pack', { text: minified(laidOut({ version: 1, levels: [{ map: OPEN }] })) }],
  ['a minifier that keeps lines', { text: laidOut(OPEN).replace(/ +/g, ' ') }],
  ['a paragraph', { text: trimmed(OPEN), isParagraph: true }],
  [
    'a short row that was typed so',
    { text: `[ '${OPEN.join("', '").replace('   .G.o  ', ' .G.o')}' ]` },
  ],
])('a row that passes for a trimmed tunnel plays, with a warning: %s', (_, input) => {
  const { pack, problems } = readInlineText(input);
  expect(pack).not.toBeNull();
  expect(pack).toEqual(readGameText(input.text).pack);
  expect(problems).toMatchObject([{ severity: 'warning', code: 'changed-text', row: 3 }]);
});

test('a heading that would pass for a trimmed tunnel is not played', () => {
  const text = trimmed(OPEN);
  expect(readGameText(text).pack).not.toBeNull();
  expect(readInlineText({ text, marked: text.replace('.G', `${FORMATTING}.G`) })).toMatchObject({
    pack: null,
    problems: [{ code: 'changed-text', row: 3 }],
  });
});

test.each<[string, InlineText]>([
  ['trimmed ends', { text: MAP.map((row) => row.trimEnd()).join('\n') }],
  ['a bold cell', { text: MAP.join('\n'), marked: MAP.join('\n').replace('P', `${FORMATTING}P`) }],
  ['lines that end in CR', { text: MAP.join('\r') }],
  ['a paragraph, with a tunnel in the middle', { text: trimmed(MAP), isParagraph: true }],
  ['JSON whose lines JSX has joined', { text: laidOut(MAP).replace(/\n */g, ' ') }],
  ['a trimmed row in an array', { text: JSON.stringify(MAP.map((row) => row.trimEnd())) }],
])('a map that is still whole plays: %s', (_, input) => {
  expect(mapOf(input)).toEqual(MAP);
});

test('a name or a message may hold smart punctuation and formatting', () => {
  const level = { version: 1, name: 'Wait… “what” – now', message: 'Run fast', map: MAP };
  const text = JSON.stringify(level);
  const marked = text.replace('fast', `${FORMATTING}fast`);
  expect(readInlineText({ text, marked, isParagraph: true }).pack?.levels).toEqual([level]);
});

test.each([
  'Loading…',
  '#####\n#P..#',
  '#####\n#P.#\n#####',
  '#####\n#P?.#\n#####',
  '#####\n#P . \n#####',
  '### ..#\n#P.... \n#######',
  '{"version": 1, "message": "He said, “run”" "map": []}',
])('an ordinary mistake keeps its own error: %j', (text) => {
  expect(readInlineText({ text })).toEqual(readGameText(text));
});

test('any maze plays as it was written, and never once its rows are joined', () => {
  const property = fc.property(playableMap, (map) => {
    for (const text of [map.join('\n'), JSON.stringify(map), laidOut(map)]) {
      expect(readInlineText({ text })).toEqual(readGameText(text));
    }
    expect(mapOf({ text: map.join(' ') })).toBeUndefined();
  });
  fc.assert(property, { numRuns: 50 });
});
