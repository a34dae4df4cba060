import { describeProblem, isError } from '../maze/problem';
import { readOwnGame, readOwnLevel } from './own-text';

const PACK = `{
  "version": 1,
  "cast": {
    "tom": { "asleep": 2 }
  },
  "legend": {
    "T": { "ghost": "tom" },
    "x": {
      "deadly": "all",
      "pulse": [1, 2]
    }
  },
  "levels": [
    { "map": ["#####", "#P.G#", "#####"] },
    {
      "name": "Den",
      "ghosts": [
        "tom"
      ],
      "legend": {
        "E": { "exit": true }
      },
      "goal": "exit",
      "map": [
        "#######",
        "#PxE.T#",
        "#######"
      ]
    }
  ]
}`;
const errorsIn = (text: string) => readOwnGame(text).problems.filter(isError);

test.each([
  ['"deadly": "all",', '', 'bad-combination', undefined, 10],
  ['"asleep"', '"aslep"', 'unknown-setting', undefined, 4],
  ['"ghost": "tom"', '"ghost": "tim"', 'unknown-ghost', undefined, 7],
  ['"T": {', '"TT": {', 'bad-key', undefined, 7],
  ['"version": 1,', '', 'bad-setting', undefined, 1],
  ['"version": 1', '"version": 2', 'newer-version', undefined, 2],
  ['2 }\n', '2 },\n"tom": {}\n', 'duplicate-key', undefined, 5],
  ['#P.G#', '#P G#', 'no-dots', 1, 14],
  ['"tom"\n', '"tim"\n', 'unknown-ghost', 2, 18],
  ['true', '"yes"', 'bad-setting', 2, 21],
  ['true }', 'true },\n"E": { "exit": true }', 'duplicate-key', 2, 22],
  ['"goal": "exit"', '"goal": "exits"', 'bad-setting', 2, 23],
  ['#PxE.T#', '#PxE?T#', 'unknown-symbol', 2, 26],
  ['"#PxE.T#"', '7', 'bad-setting', 2, 26],
])('%j as %j is %s, in level %s on line %s', (right, wrong, code, level, line) => {
  expect(errorsIn(PACK)).toEqual([]);
  const text = PACK.replace(right, wrong);
  const { pack, problems, levels } = readOwnGame(text);
  const found = problems.filter(isError);
  expect([pack, found.map((one) => [one.code, one.level, one.line])]).toEqual([
    null,
    [[code, level, line]],
  ]);
  if (level) expect(levels[level - 1].problems.filter(isError)).toMatchObject([{ code, line }]);

  const pasted = `\ufeff\`\`\`json\n${text}\n\`\`\``.replaceAll('\n', '\r\n');
  expect(errorsIn(pasted)).toMatchObject([{ code, line: line + 1 }]);
});

test.each([
  ['#####\n#P.?#\n#####', 'Row 2, column 4: "?"'],
  ['\n\n  #####\n  #P.?#\n  #####', 'Row 2, column 4 (line 4): "?"'],
  ["[\n  '#####',\n  // The hall.\n  '#P.?#',\n  '#####',\n]", 'Row 2, column 4 (line 4): "?"'],
  ["const a: Level = {\n  light: 1,\n  map: ['###', 'P..', '###'],\n};", 'Line 2: light must be'],
  ["{\n  legend: { 1: {},\n '1': {} }, map: ['###', 'P..', '###'] }", 'Line 3: legend has the key'],
  ["[\n  '###'\n  'P..',\n  '###',\n]", 'Row 1: The array is broken at line 2,'],
])('the error in %j is told with its place', (text, start) => {
  const { level, problems } = readOwnLevel(text);
  const told = problems.filter(isError).map((one) => describeProblem(one).slice(0, start.length));
  expect([level, told]).toEqual([null, [start]]);
});

test('a key that stands twice anywhere else is read as it always was', () => {
  const text = PACK.replace('"name": "Den",', '"name": "Old", "name": "Den",');
  expect(readOwnGame(text).pack?.levels[1].name).toBe('Den');
});

test("a key twice in a pack's level is named where one level is wanted too", () => {
  const text = PACK.replace('true }', 'true }, "E": {}');
  expect(readOwnLevel(text).problems).toMatchObject([{ code: 'duplicate-key', level: 2 }]);
});
