import { cloneDeep, set } from 'lodash-es';
import { repeated } from '../../engine/setup';
import { classic } from '../../rules/classic';
import { RULE_SETS } from '../../rules/rule-sets';
import { isObject } from '../checks';
import { fingerprintOf, ownFingerprint } from './fingerprint';

test('the fingerprint follows numbers and mazes, but not looks or the order of keys', () => {
  const level = { map: ['#####', '#P..#', '#####'] };
  const print = (change: object, custom?: typeof level) =>
    custom
      ? fingerprintOf({ rules: { ...classic, ...change }, pack: repeated(custom) })
      : ownFingerprint({ ...classic, ...change });
  const repainted = classic.levels.map((old) => ({ colors: {}, ...old, name: 'New' }));
  const points = Object.fromEntries(Object.entries(classic.points).reverse());
  expect(print({ summary: 'New', levels: repainted, points })).toBe(print({}));
  expect(print({ lives: 99 })).not.toBe(print({}));
  expect(print({ levels: [level] })).not.toBe(print({}));
  const pack = { levels: [level] };
  expect(fingerprintOf({ rules: classic, pack })).toBe(print({}, level));
  expect(print({ levels: [{ ...level }] }, level)).toBe(print({}, level));
});

/** The path to every object in a value. Of a list's items, only the first is visited. */
function objectPaths(value: unknown, path: string[] = []): string[][] {
  if (Array.isArray(value)) return objectPaths(value[0], [...path, '0']);
  if (!isObject(value)) return [];
  const inner = Object.entries(value).flatMap(([key, field]) => objectPaths(field, [...path, key]));
  return [path, ...inner];
}

test.each(RULE_SETS)('a field added anywhere in $id leaves its fingerprint alone', (rules) => {
  const grown = cloneDeep(rules);
  for (const path of objectPaths(rules)) set(grown, [...path, 'addedLater'], { on: true });
  for (const level of grown.levels) Object.assign(level, { message: 'Hi', parSeconds: 60 });
  expect(grown.speeds).toHaveProperty('addedLater');
  expect(ownFingerprint(grown)).toBe(ownFingerprint(rules));
});

test.each([{ speed: 1.5 }, { timeLimit: 60 }])(
  "a level's %j changes the fingerprint",
  (setting) => {
    const [rules] = RULE_SETS;
    const levels = rules.levels.map((level) => ({ ...level, ...setting }));
    expect(ownFingerprint({ ...rules, levels })).not.toBe(ownFingerprint(rules));
  },
);
