// Checks the real src/levels/ and src/site.ts, for errors only: a warning is the designer's choice.
import { Game } from './engine/game';
import { readLevelObject } from './formats/level';
import { readPackObject } from './formats/pack';
import { listProblems, siteProblems } from './formats/site';
import { ruleSetMazes } from './levels/lists';
import { describeProblem, isError } from './maze/problem';
import { RULE_SETS } from './rules/rule-sets';
import { site } from './site';
import { SHIPPED_LEVELS } from './dev/testing/shipped-games';
import { levelOf } from './engine/setup';

// The build does this for the game, so that a tile may have a sound that a fork has added.
jest.mock('./formats/schema/added-sounds', () => ({
  ADDED_SOUNDS: jest
    .requireActual<typeof import('node:fs')>('node:fs')
    .readdirSync('audio')
    .map((name) => name.replace(/\.\w+$/, '')),
}));

test('the settings and the lists are valid', () => {
  const ids = RULE_SETS.map(({ id }) => id);
  expect([...siteProblems(site, ids), ...listProblems(ruleSetMazes, ids)]).toEqual([]);
});

test.each(SHIPPED_LEVELS)('%s has no error, and starts', (_, setup) => {
  const { problems } = readLevelObject(levelOf(setup, setup.startLevel));
  expect(problems.filter(isError).map(describeProblem)).toEqual([]);
  const { state, stage, toGoal } = new Game(setup).skipOpening();
  expect(stage.goals.includes('dots') ? state.remaining : toGoal).toBeGreaterThan(0);
});

test.each(Object.entries(site.packs))('pack %s has no error in its own settings', (_, pack) => {
  const { problems } = readPackObject({ version: 1, ...pack });
  expect(problems.filter((found) => isError(found) && !found.level)).toEqual([]);
});
