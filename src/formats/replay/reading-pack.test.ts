import fc from 'fast-check';
import { isError } from '../../maze/problem';
import { readPackObject } from '../pack';
import { readingPack } from './reading-pack';
import { atOnce } from './work';

const GOOD = { name: 'Hall', map: ['#####', '#P..#', '#####'] };
const SEALED = { name: 'Sealed', map: ['#####', '#P#.#', '#####'] };

test('a pack that is read in steps is the same pack, or has the same first error', () => {
  const entry = fc.constantFrom(GOOD, GOOD, GOOD, { ...GOOD, rules: 'rush' }, SEALED, 7);
  const packs = fc.record(
    {
      version: fc.constantFrom(1, 1, 1, 2),
      rules: fc.constantFrom('hunt', 'Hunt', 'none'),
      levels: fc.oneof(fc.array(entry, { maxLength: 4 }), fc.constant(Array(51).fill(GOOD))),
    },
    { requiredKeys: ['version'] },
  );
  const outcome = ({ pack, problems }) => [pack, problems.find(isError)];
  const agree = fc.property(packs, (pack) => {
    expect(outcome(atOnce(readingPack(pack)))).toEqual(outcome(readPackObject(pack)));
  });
  fc.assert(agree, { numRuns: 300 });
});

test('each level is a step', () => {
  expect([...readingPack({ version: 1, levels: Array(4).fill(GOOD) })]).toEqual([0.25, 0.5, 0.75]);
});
