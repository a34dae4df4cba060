import fc from 'fast-check';
import { anyPuzzle, fewestLivesLost, oneWayPuzzle } from '../../dev/testing/brute-force';
import { isError } from '../../maze/problem';
import { readPackObject } from '../pack';

test('the checker and a brute force on the engine agree on what can be won, and on what costs a life', () => {
  const met = { won: 0, 'won by dying': 0, 'lost by order': 0, 'lost outright': 0 };
  const property = fc.property(fc.noBias(fc.oneof(anyPuzzle, oneWayPuzzle)), (puzzle) => {
    const { pack, levels } = readPackObject(puzzle);
    const { problems } = levels[0];
    const lost = fewestLivesLost(puzzle);
    expect({
      isWinnable: !problems.some(isError),
      costsALife: problems.some(({ code }) => code === 'costs-a-life'),
    }).toEqual({ isWinnable: lost !== undefined, costsALife: Boolean(lost) });
    if (lost === undefined) met[pack ? 'lost by order' : 'lost outright']++;
    else met[lost > 0 ? 'won by dying' : 'won']++;
  });
  fc.assert(property, { numRuns: 400 });
  expect(Object.entries(met).filter(([, count]) => count < 5)).toEqual([]);
});
