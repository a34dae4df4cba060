/** @jest-environment jsdom */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { botInputs } from '../../../bot/bot';
import { Game } from '../../../engine/game';
import { timed } from '../../../engine/recording';
import { Playback } from '../../../formats/replay/playback';
import { RULE_SETS, rulesFor } from '../../../rules/rule-sets';
import { Draft } from '../draft/draft';
import { contentsOf, gameOf } from '../draft/draft-pack';
import { clearAmong, ownClears, recordingOf } from '../../storage/own-clears';
import { noteClears } from './playtest-clears';
import { Proofs, setupOf } from './proofs';

const RING = ['#########', '#P.....o#', '#.#####.#', '#...x..G#', '#########'];
const ring = (name: string) => ({ name, map: RING, ghosts: [{ id: 'red', speed: 0.5 }] });
const PACK = { version: 1, legend: { x: { pacmanSpeed: 2 } }, levels: [ring('A'), ring('B')] };

beforeEach(() => localStorage.clear());

/** The bot stands in for the designer. It waits for so many ticks first. */
function playtest(draft: Draft, { assisted = false, waits = 0 } = {}) {
  const pack = gameOf(draft.contents);
  const game = new Game({ rules: rulesFor(pack), pack, startLevel: 1, seed: 77 });
  const inputs = [];
  const onAssisted = jest.fn();
  const hooks = noteClears(
    {
      game,
      get recording() {
        return { setup: game.setup, inputs, lastTick: game.state.tick, assisted };
      },
    },
    onAssisted,
  );
  while (!game.isOver && game.state.level <= pack.levels.length) {
    const presses = game.state.tick < waits ? [] : botInputs(game);
    inputs.push(...timed(game, presses));
    hooks.afterTick(game.tick(presses));
  }
  return onAssisted;
}

const clearOf = ({ contents }: Draft, index = 0) => new Proofs().ownClear(contents, index);

test.each(RULE_SETS.filter(({ scoreAttack }) => !scoreAttack))(
  'under $id, each maze that a playtest clears can be watched on its own',
  ({ id }) => {
    const draft = new Draft(contentsOf({ ...PACK, rules: id }));
    playtest(draft);
    for (const index of [0, 1]) {
      const clear = clearOf(draft, index);
      const playback = new Playback(recordingOf(clear, setupOf(draft.contents, index)));
      while (!playback.isDone) playback.step();
      expect([playback.game.isGoalReached, playback.game.state]).toMatchObject([
        true,
        { level: index + 1, levelTicks: clear.levelTicks },
      ]);
    }
  },
);

test('a clear at a lowered speed is no proof', () => {
  const draft = new Draft(contentsOf(PACK));
  expect(playtest(draft, { assisted: true })).toHaveBeenCalledTimes(2);
  expect(clearOf(draft)).toBeUndefined();
});

test('the better of two clears is kept', () => {
  const draft = new Draft(contentsOf(PACK));
  const ticksAfter = (waits: number) => (playtest(draft, { waits }), clearOf(draft).levelTicks);
  const [slow, quick, slowAgain] = [20, 0, 20].map(ticksAfter);
  expect([quick < slow, slowAgain]).toEqual([true, quick]);
});

test.each([
  ['a new name', true, (draft: Draft) => draft.set({ name: 'Other' })],
  ['a colour', true, (draft: Draft) => draft.set({ colors: { wall: '#f00' } })],
  ['a par', true, (draft: Draft) => draft.set({ parSeconds: 9 })],
  [
    'a tile’s name',
    true,
    (draft: Draft) => draft.setPack({ legend: { x: { pacmanSpeed: 2, name: 'Ice' } } }),
  ],
  ['fewer lives, of which it lost none', true, (draft: Draft) => draft.setPack({ lives: 1 })],
  ['a stroke', false, (draft: Draft) => draft.draw(RING.with(1, '#P.... o#'))],
  ['a speed', false, (draft: Draft) => draft.set({ speed: 1.5 })],
  [
    'the pack’s legend',
    false,
    (draft: Draft) => draft.setPack({ legend: { x: { pacmanSpeed: 0.5 } } }),
  ],
  ['the pack’s cast', false, (draft: Draft) => draft.setPack({ cast: { red: { sight: 3 } } })],
])('after %s, that the proof holds is %s, and undoing brings it back', (_, holds, change) => {
  const draft = new Draft(contentsOf(PACK));
  playtest(draft);
  change(draft);
  expect(clearOf(draft) !== undefined).toBe(holds);
  draft.undo();
  expect(clearOf(draft)).toBeDefined();
});

test('the frozen sample of version 1 is read', () => {
  const sample = readFileSync(join(__dirname, 'fixtures/playtests-v1.json'), 'utf8');
  localStorage.setItem('gridchomp.playtests', sample);
  const clearWith = (lives: number) =>
    clearAmong(ownClears.get(), 'classic:1:0a1b2c3d:2', 2, lives);
  const { inputs, setup } = recordingOf(clearWith(3), setupOf(contentsOf(PACK), 1));
  expect([setup.seed, inputs]).toEqual([
    77,
    [
      { seat: 0, tick: -5, direction: 3 },
      { seat: 0, tick: 40, direction: 2 },
    ],
  ]);
  // It lost a life, so it proves nothing of a pack that gives only one.
  expect(clearWith(1)).toBeUndefined();
});
