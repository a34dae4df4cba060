// How often the importer is right, over a fixed corpus. Guessing can't be right for every maze.
import fc from 'fast-check';
import { countBy, isEqual } from 'lodash-es';
import { checkLevel } from '../embed/library/library';
import { disguisedMaze } from '../dev/testing/disguises';

const edibles = (rows: readonly string[] = []) => rows.map((row) => row.replace(/[^.o]/g, '_'));

test('of 400 disguised mazes, 90% are read rightly unaided, and at most 0.5% wrongly with no question', () => {
  const corpus = fc.sample(disguisedMaze, { seed: 777001, numRuns: 400 });
  const { right = 0, wrong = 0 } = countBy(corpus, ({ rows, text }) => {
    const { ok, map } = checkLevel(text);
    if (!ok) return 'asked';
    return isEqual(edibles(map), edibles(rows)) ? 'right' : 'wrong';
  });
  expect(right).toBeGreaterThanOrEqual(360);
  expect(wrong).toBeLessThanOrEqual(2);
});
