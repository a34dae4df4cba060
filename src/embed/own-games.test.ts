import { times } from 'lodash-es';
import pack from '../formats/fixtures/own-game-v1.json';
import pictured from '../formats/fixtures/pictures-v1.json';
import { describeProblem } from '../maze/problem';
import { readElementGame } from './element-setup';
import { checkLevel, createGame, type Game } from './library/library';

const WIDTH = 11;

/** Steers right until an event of that type, and gives it. */
function runTo(game: Game, type: string) {
  for (let tick = 0; tick < 2000; tick++) {
    const found = game.tick('right').find((event) => event.type === type);
    if (found) return found;
  }
  throw new Error(`There was no ${type}.`);
}

test('a report has effects, sleepers, bites and ghosts that are gone', () => {
  const game = createGame({ pack });
  expect(game.report()).toMatchObject({ effects: {}, ghosts: [{}, { id: 'tom', mode: 'asleep' }] });
  expect(runTo(game, 'thing')).toEqual({ type: 'thing', cell: WIDTH + 3, points: 500 });
  expect(runTo(game, 'effect')).toMatchObject({ effect: 'freeze', seconds: 4 });
  const { freeze } = game.report().effects;
  game.tick();
  expect([freeze > 230, game.report().effects]).toEqual([true, { freeze: freeze - 1 }]);

  runTo(game, 'ghost-bitten');
  expect(game.report()).toMatchObject({ level: 2, ghosts: [{ id: 'king', bites: 1 }] });
  runTo(game, 'ghost-eaten');
  expect(game.report().ghosts).toMatchObject([{ mode: 'gone' }]);
});

test('a clone goes its own way, and ends as its original does', () => {
  const game = createGame({ pack });
  runTo(game, 'effect');
  const [twin, before] = [game.clone(), game.report()];
  const finish = (one: Game) => times(1000, () => one.tick('right'));
  const events = finish(game);
  expect([game.report().phase, twin.report()]).toEqual(['won', before]);
  expect([finish(twin), twin.replay()]).toEqual([events, game.replay()]);
});

test("the questions about cells know the legend's tiles", () => {
  const game = createGame({ pack });
  expect(game.dots()).toEqual([2, 3, 7, 8].map((x) => WIDTH + x));
  expect(game.dots()).toHaveLength(game.report().remaining);
  const [shelf, flap] = [2 * WIDTH + 2, 3 * WIDTH + 3];
  expect([game.exits(shelf), game.exits(flap)]).toEqual([[], []]);
  expect(game.exits(flap - 1)).toEqual([{ direction: 'left', cell: flap - 2 }]);
});

test('a wrong row is named by its path in an object, and by its line too in a text', async () => {
  const wrong = { ...pack, legend: { ...pack.legend, x: { pulse: [1, 2] } } };
  const path = ['legend', 'x', 'pulse'];
  expect(() => createGame({ pack: wrong })).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ path })] }),
  );
  const text = JSON.stringify(wrong, null, 2);
  const line = text.split('\n').findIndex((one) => one.includes('pulse')) + 1;
  expect(checkLevel(text)).toMatchObject({ ok: false, problems: [{ path, line }] });
  const shown = await readElementGame({ text }, new AbortController().signal);
  expect('problems' in shown && shown.problems.map(describeProblem)).toEqual([
    expect.stringContaining(`Line ${line}: legend.x.pulse needs "deadly".`),
  ]);
});

test("a game's look is checked, and is in its replay", () => {
  expect(JSON.parse(createGame({ pack: pictured }).replay()).pack).toMatchObject(pictured);
  expect(() => createGame({ pack: { ...pictured, art: { dot: ['g', 'x'] } } })).toThrow(
    'art.dot[1] has the pixel "x"',
  );
});
