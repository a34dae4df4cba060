import fc from 'fast-check';
import { parse } from './parse';

test('any JSON gives what JSON.parse gives', () => {
  const anyValue = fc.jsonValue({ stringUnit: 'binary', maxDepth: 6 });
  const property = fc.property(anyValue, fc.nat(2), (value, indent) => {
    const text = JSON.stringify(value, null, indent);
    expect(parse(text)).toEqual({ value: JSON.parse(text) });
  });
  fc.assert(property, { numRuns: 500 });
});

test("a string as long as a backup's limit is read, or its lost quote is found", () => {
  const text = JSON.stringify(`${'#'.repeat(99)}\n`.repeat(90_000));
  expect(parse(text).value).toHaveLength(9_000_000);
  expect(parse(text.slice(0, -1)).slip?.cause).toBe('closing quote expected');
});

test.each([
  ['['.repeat(1_000_000), 'brackets nested more than 64 deep'],
  [`[${'[],'.repeat(700_000)}]`, 'too many brackets'],
])('brackets past limit %# are refused', (text, cause) => {
  expect(parse(text).slip).toMatchObject({ line: 1, cause });
});

test('a string that is too long for its pattern is a slip, and throws nothing', () => {
  expect(parse(`{"a": \`${'a'.repeat(10_000_000)}`).slip).toMatchObject({ line: 1, column: 7 });
});
