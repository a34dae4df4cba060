import { playOwn } from '../../dev/testing/drawn-game';
import { arcade } from '../../rules/arcade';
import { marathon } from '../../rules/marathon';
import { RULE_SETS } from '../../rules/rule-sets';
import { describeGoal, describeRule } from './goal-words';

test('each rule set but the default has a rule of its own', () => {
  const [usual, ...modes] = RULE_SETS.map((rules) => describeRule(rules, rules.levels[0]));
  expect([usual, modes.includes(''), new Set(modes).size]).toEqual(['', false, modes.length]);
});

test('a rule leaves out what a level has changed', () => {
  const level = { map: [], energizerSeconds: 9, behaviours: { eaten: 'banish' } } as const;
  expect(describeRule(marathon, level)).toBe('The levels never end.');
});

test("a rule is said on a game's first level only", () => {
  const game = playOwn(arcade);
  expect(describeGoal(game)).toMatch(/^The levels never end/);
  game.clearLevel().until(() => game.state.level === 2);
  expect(describeGoal(game)).toBe('');
});
