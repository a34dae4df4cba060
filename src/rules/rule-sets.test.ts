import { play, playOwn, statue } from '../dev/testing/drawn-game';
import { findRuleSet, RULE_SETS } from './rule-sets';

const IDS = RULE_SETS.map(({ id }) => id);
const idsWhere = (isSo: (rules: (typeof RULE_SETS)[number]) => unknown) =>
  RULE_SETS.filter(isSo).map(({ id }) => id);

test('there are eight, with classic first', () => {
  expect(IDS).toEqual([
    'classic',
    'blitz',
    'marathon',
    'rush',
    'orchard',
    'hunt',
    'versus',
    'arcade',
  ]);
  expect(IDS.map(findRuleSet)).toEqual(RULE_SETS);
  expect(findRuleSet('constructor')).toBeUndefined();
});

test.each(RULE_SETS)('$id gives three lives, and 10, 50 and 200 doubling', (rules) => {
  const maze = `
    #########
    #.GGo.P.#
    #########`;
  const game = play(maze, { rules, ghosts: [statue('red'), statue('pink')] });
  game.untilNext('ghost-eaten').untilNext('ghost-eaten');
  const points = (['dot', 'energizer', 'ghost-eaten'] as const).map((type) => game.pointsFor(type));
  expect(points).toEqual([[10], [50], [200, 400]]);
  expect(game.state.lives).toBe(3);
});

test('only classic, orchard and arcade have fruit of the usual kind', () => {
  const offered = idsWhere((rules) => playOwn(rules).state.fruits.length > 0);
  expect(offered).toEqual(['classic', 'orchard', 'arcade']);
});

test('only classic and arcade have an extra life', () => {
  const gains = idsWhere((rules) => {
    const game = playOwn(rules);
    game.state.score = 9990;
    return game.untilNext('dot').state.lives === 4;
  });
  expect(gains).toEqual(['classic', 'arcade']);
});

test('in rush, hunt and versus ghosts never scatter', () => {
  const neverScatters = idsWhere((rules) => {
    const game = playOwn(rules).untouchable();
    return Array.from({ length: 1700 }, () => game.run(1).red.mode).every(
      (mode) => mode !== 'scatter',
    );
  });
  expect(neverScatters).toEqual(['rush', 'hunt', 'versus']);
});

test.each(RULE_SETS)('a game of $id never reads the id of its rule set', (rules) => {
  const read = jest.fn();
  const game = playOwn(rules);
  Object.defineProperty(game.rules, 'id', { get: read });
  game.run(600).until(() => game.isMoving);
  game.loseLife().clearLevel();
  expect(read).not.toHaveBeenCalled();
});
