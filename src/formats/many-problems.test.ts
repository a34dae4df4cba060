import { range } from 'lodash-es';
import { countProblems, describeProblems, MOST_OF_A_KIND } from '../maze/problem';
import { readLevelObject } from './level';

const filled = (symbol: string): string[] => Array(37).fill(`#${symbol.repeat(38)}#`);
const WALL = '#'.repeat(40);

test.each([
  ['unknown-symbol', '?'],
  ['two-players', 'P'],
  ['unreachable-dot', '.'],
])('a map that is full of %s lists the first, and counts the rest', (code, symbol) => {
  const map = [WALL, '#P.'.padEnd(40, '#'), WALL, ...filled(symbol), WALL];
  const { problems } = readLevelObject({ version: 1, map });
  expect(problems.map((found) => found.code)).toEqual(Array(MOST_OF_A_KIND).fill(code));
  expect(problems.at(-1)?.message).toMatch(/leaves out 906 more like this\.$/);
  expect(countProblems(problems)).toBe(37 * 38);
  expect(describeProblems(problems, 6).at(-1)).toBe('And 1400 more.');
});

test('of an object with very many unknown keys, only the first are named', () => {
  const x = Object.fromEntries(range(5000).map((index) => [`key${index}`, 1]));
  const { problems } = readLevelObject({
    version: 1,
    map: ['####', '#P.#', '####'],
    legend: { x },
  });
  expect(problems.filter(({ code }) => code === 'unknown-setting')).toHaveLength(100);
});
