import { completeGhost } from '../../../engine/ghost-roles';
import { MAX_GHOSTS } from '../../../maze/limits';
import { RULE_SETS } from '../../../rules/rule-sets';
import { addGhost, ghostsOf } from './ghost-list';

test.each(RULE_SETS)('under $id, no added ghost is the twin of another', (rules) => {
  let level = { rules: rules.id, map: [] };
  while (ghostsOf(level).length < MAX_GHOSTS) {
    level = { ...level, ghosts: addGhost(level) };
    const ways = ghostsOf(level).map((ghost, index) => {
      const { personality, corner } = completeGhost(ghost, index, rules);
      return `${personality} ${corner}`;
    });
    expect(ways.slice(0, -1)).not.toContain(ways.at(-1));
  }
  expect(new Set(ghostsOf(level).map(({ id }) => id)).size).toBe(MAX_GHOSTS);
});
