import { classic } from './classic';
import { findRevision, REVISIONS } from './revisions';
import { RULE_SETS } from './rule-sets';

test('each current rule set is found by its id and revision, and no two share both', () => {
  for (const rules of RULE_SETS) expect(findRevision(rules.id, rules.revision)).toBe(rules);
  const names = REVISIONS.map(({ id, revision }) => `${id} ${revision}`);
  expect(new Set(names).size).toBe(names.length);
});

test('a retired revision is found beside its successor', () => {
  const [retired, current] = [1, 2].map((revision) => ({ ...classic, revision, lives: revision }));
  expect(findRevision('classic', 1, [current, retired])).toBe(retired);
  expect(findRevision('classic', 2, [current, retired])).toBe(current);
  expect(findRevision('classic', 3, [current, retired])).toBeUndefined();
  expect(findRevision('other', 1, [current, retired])).toBeUndefined();
});
