import fc from 'fast-check';
import { findWay } from '../bot/prove';
import { repeated } from '../engine/setup';
import { readLevelObject } from '../formats/level';
import { classic } from '../rules/classic';
import { generateMap } from './generate';
import { addTwists } from './twists';

const side = fc.integer({ min: 15, max: 48 });
const twisted = (options) => addTwists(generateMap(options), options.seed);

test('twists replace only dots, and leave no error and no warning', () => {
  const property = fc.property(
    fc.record({ width: side, height: side, seed: fc.nat() }),
    (options) => {
      const [plain, map] = [generateMap(options).join(''), twisted(options)];
      const replaced = [...map.join('')].flatMap((symbol, cell) =>
        symbol === plain[cell] ? [] : plain[cell],
      );
      expect(new Set(replaced)).toEqual(new Set('.'));
      expect(readLevelObject({ version: 1, map }).problems).toEqual([]);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test.each([1, 2, 3])(
  'seed %i has every kind of twist, always the same, and the bot clears it',
  (seed) => {
    const map = twisted({ width: 28, height: 31, seed });
    expect(twisted({ width: 28, height: 31, seed })).toEqual(map);
    for (const kind of [/1/, /[<>^v]/, /a/, /A/, /~/]) expect(map.join('')).toMatch(kind);
    const search = findWay({ rules: classic, pack: repeated({ map }), startLevel: 1, seed });
    let step = search.next();
    while (!step.done) step = search.next();
    expect(step.value.recording).not.toBeNull();
  },
);
