import fc from 'fast-check';
import { completeGhost, DRAWN_GHOSTS } from '../../../engine/ghost-roles';
import { MAX_GHOSTS } from '../../../maze/limits';
import { RULE_SETS } from '../../../rules/rule-sets';
import { addGhost, changeGhost, ghostsOf, removeGhost } from './ghost-edits';

const anyEdits = fc.array(
  fc.tuple(
    fc.constantFrom('add', 'remove', 'recolour'),
    fc.nat(),
    fc.constantFrom(...DRAWN_GHOSTS),
  ),
  { maxLength: 12 },
);

test.each(RULE_SETS)('under $id, no edit changes how any ghost that stays behaves', (rules) => {
  const natures = (level) =>
    ghostsOf(level).map((ghost, index) => {
      const { personality, corner, speed, lookAhead } = completeGhost(ghost, index, rules);
      return [personality, corner, speed, lookAhead ?? { ambusher: 4, flanker: 2 }[personality]];
    });
  const keepsNatures = fc.property(anyEdits, (edits) => {
    let level = { rules: rules.id, map: [] };
    for (const [edit, pick, id] of edits) {
      const before = natures(level);
      const index = pick % before.length;
      if (edit === 'add' || before.length === 0) {
        level = { ...level, ghosts: addGhost(level) };
        expect(natures(level).slice(0, -1)).toEqual(before);
      } else if (edit === 'remove') {
        level = { ...level, ghosts: removeGhost(level, index) };
        expect(natures(level)).toEqual(before.toSpliced(index, 1));
      } else {
        level = { ...level, ghosts: changeGhost(level, index, { id }) };
        expect(natures(level)).toEqual(before);
      }
    }
  });
  fc.assert(keepsNatures);
});

test('a ghost that needs nothing written down stays as short as it was', () => {
  expect(removeGhost({ map: [] }, 0)).toEqual([{ id: 'pink' }, { id: 'cyan' }, { id: 'orange' }]);
});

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
