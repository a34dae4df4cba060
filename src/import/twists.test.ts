import { generateMap } from '../generator/generate';
import { addTwists } from '../generator/twists';
import { readLevel } from './read-level';

const SMALL = ['#########', '#1P>>~~a#', '#v#####A#', '#..o.G.1#', '#########'];
const LARGE = addTwists(generateMap({ width: 28, height: 31, seed: 4 }), 4);
const plain = (side: number) =>
  generateMap({ width: side, height: side, seed: 1 }).map((row) => row.replaceAll('=', ' '));

describe.each([
  ['small', SMALL],
  ['large', LARGE],
])('a %s map of ours keeps its twists', (_, map) => {
  test.each([
    ['drawn', map.join('\n')],
    ['under a title', `My maze\n\n${map.join('\r\n')}\r\n`],
    ['as an array', JSON.stringify(map, null, 2)],
    ['in a program', `const speed = 3;\nconst maze = ${JSON.stringify(map, null, 2)};`],
    ['as CSV', map.map((row) => [...row].join(',')).join('\n')],
    ['in a level', JSON.stringify({ version: 1, map })],
  ])('%s', (_, text) => {
    const { level, legend } = readLevel(text);
    expect([level?.map, legend]).toEqual([map, undefined]);
  });
});

test.each([
  ['#1P.1.1#', 'lone-teleporter'],
  ['#P.AA..#', 'gate-without-key'],
])('a slip in %s is named, not guessed at', (row, code) => {
  expect(readLevel(`########\n${row}\n########`).problems[0].code).toBe(code);
});

describe.each([15, 21])("another game's maze, %i cells a side,", (side) => {
  test.each(['1', '12', '1234', 'a', 'A', 'abcABC', '<>^v', '~'])(
    'may have walls of %s',
    (symbols) => {
      const map = plain(side);
      const wall = (_, at) => symbols[at % symbols.length];
      const read = (rows) => {
        const { questions = [] } = readLevel(rows.join('\n'));
        const legend = Object.fromEntries(questions.map(({ value }) => [value, 'wall' as const]));
        return readLevel(rows.join('\n'), { legend }).rows;
      };
      expect(read(map.map((row) => row.replace(/#/g, wall)))).toEqual(map);
      const inBorder = map.map((row, y) =>
        y % (side - 1) ? row.replace(/(?<=.)#(?=.)/g, wall) : row,
      );
      expect(read(inBorder)).toEqual(map);
    },
  );
});
