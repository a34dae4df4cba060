import fc from 'fast-check';
import { anyKeys } from '../dev/testing/arbitraries';
import { anyOwnLevel } from '../dev/testing/own-games';
import { RULE_SETS } from '../rules/rule-sets';
import { copyState } from './copy-state';
import { Game } from './game';
import { tickWithTargets } from './given-targets';

const objectsIn = (value: unknown): unknown[] =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test('a copy has every field in the same order, and shares no object with its original', () => {
  const rules = fc.constantFrom(...RULE_SETS);
  const property = fc.property(rules, anyOwnLevel, anyKeys(200), (rules, level, keys) => {
    const game = new Game({ rules, pack: { levels: [level] }, startLevel: 1, seed: 1 });
    game.skipOpening();
    for (const presses of keys) {
      tickWithTargets(game, presses, (ghost) => (ghost === 0 ? { x: 1, y: 1 } : null));
    }
    const copy = copyState(game.state);
    const originals = new Set(objectsIn(game.state));
    expect(JSON.stringify(copy)).toBe(JSON.stringify(game.state));
    expect(objectsIn(copy).filter((object) => originals.has(object))).toEqual([]);
  });
  fc.assert(property);
});
