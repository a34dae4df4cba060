import { uniq } from 'lodash-es';
import { findWay } from '../../../bot/prove';
import { WALL_STYLES } from '../../../engine/art';
import { Game } from '../../../engine/game';
import { toTicks } from '../../../engine/units';
import { gameHash } from '../../../formats/game-link';
import { readPackObject } from '../../../formats/pack';
import { setupFor } from '../../../formats/setup';
import { GOALS, goalsOf } from '../../../maze/goals';
import { readVersion } from '../draft/draft-level';
import { contentsOf, gameOf } from '../draft/draft-pack';
import { STARTER_GAMES } from './starter-games';

const PACKS = STARTER_GAMES.map(({ pack }) => pack);

test('each starter game shows a goal and a wall style of its own', () => {
  const goals = PACKS.flatMap(({ levels }) => uniq(levels.flatMap(goalsOf)));
  expect(goals.toSorted()).toEqual(GOALS.toSorted());
  expect(PACKS.map(({ walls }) => walls).toSorted()).toEqual(WALL_STYLES.toSorted());
});

describe.each(PACKS)('$title', (pack) => {
  test('has no error or warning, opens whole in the editor, and leaves room in a chat link', () => {
    const problems = [readPackObject(pack), ...contentsOf(pack).levels.map(readVersion)].flatMap(
      (reading) => reading.problems,
    );
    expect(problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
    expect(gameOf(contentsOf(pack))).toMatchObject(pack);
    expect(gameHash(pack).length).toBeLessThan(1500);
  });

  test.each(pack.levels.map(({ name }, index) => [name, index + 1] as const))(
    'the bot clears %s with every life, and doing nothing does not',
    (_, startLevel) => {
      const setup = setupFor({ pack, startLevel });
      const search = findWay(setup);
      let step = search.next();
      while (!step.done) step = search.next();
      expect(step.value).toMatchObject({ recording: expect.anything(), livesLost: 0 });

      const idle = new Game(setup).skipOpening();
      while (!idle.isGoalReached && !idle.isOver && idle.state.tick < toTicks(60)) idle.tick([]);
      expect(idle.isGoalReached).toBe(false);
    },
  );
});
