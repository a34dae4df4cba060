import fc from 'fast-check';
import { readElementGame } from '../embed/element-setup';
import { checkLevel, createGame } from '../embed/library/library';
import { rulesFor } from '../rules/rule-sets';
import { site } from '../dev/testing/samples/site';
import { readLevelObject } from './level';
import { readPackObject } from './pack';
import { siteProblems } from './site';

const map = ['#######', '#P..oG#', '#######'];
const levelIn = (spell: (name: string) => string) => ({
  version: 1,
  name: 'Hunt',
  rules: spell('hunt'),
  ghosts: [{ id: 'Bat', personality: spell('ambusher'), corner: spell('top-left') }],
  behaviours: {
    hunting: spell('shortest-path'),
    frightened: spell('random'),
    eaten: spell(rulesFor({ map }).behaviours.eaten),
    atWall: spell('turn'),
    quirks: [spell('plan-ahead')],
  },
  map,
});

test('our names are read in any letter case, and come out as we spell them', () => {
  const level = levelIn((name) => name);
  const property = fc.property(fc.array(fc.boolean()), (capitals) => {
    const spell = (name: string) =>
      name.replace(/./g, (letter, at) => (capitals[at] ? letter.toUpperCase() : letter));
    expect(readLevelObject(levelIn(spell)).level).toEqual(level);
    const { pack, problems } = readPackObject({
      version: 1,
      rules: spell('hunt'),
      levels: [levelIn(spell)],
    });
    expect([pack, problems]).toEqual([{ version: 1, rules: 'hunt', levels: [level] }, []]);
  });
  fc.assert(property);
});

test('a misspelt name is quoted as it was typed', () => {
  const [{ message }] = checkLevel(JSON.stringify({ version: 1, rules: 'Hunr', map })).problems;
  expect(message).toBe('rules can\'t be "Hunr". Did you mean "hunt"?');
});

test('the library plays and records the same game, whatever the case', () => {
  const [small, capital] = [['hunt', 'right'] as const, ['Hunt', 'RIGHT' as 'right'] as const].map(
    ([rules, direction]) => {
      const game = createGame({ rules, level: { map } });
      game.tick(direction);
      return game.replay();
    },
  );
  expect(capital).toBe(small);
  expect(JSON.parse(capital)).toMatchObject({ rules: 'hunt', inputs: [[0, 0, 'right']] });
});

test("the element's attribute and a site's pack name a rule set in any case", async () => {
  const setup = await readElementGame({ text: '', rules: 'Hunt' }, new AbortController().signal);
  expect(setup).toMatchObject({ rules: { id: 'hunt' } });
  const pack = { rules: 'Hunt', levels: [{ map }] };
  expect(siteProblems({ ...site, packs: { pack } }, ['hunt'])).toEqual([]);
  expect(rulesFor(pack).id).toBe('hunt');
});
