import { ownPack, repeated } from '../engine/setup';
import { LEFT } from '../maze/direction';
import { classic } from './classic';
import { whyUnranked } from './ranking';

const DAY = '2027-03-01';
const setup = { rules: classic, pack: ownPack(classic), startLevel: 1, seed: 20270301 };
const fair = {
  setup,
  inputs: [{ tick: 0, seat: 0, direction: LEFT }],
  lastTick: 9,
  assisted: false,
};
const [level] = classic.levels;

test('a game from level 1 of the built-in mazes is ranked', () => {
  expect(whyUnranked(fair)).toBeNull();
});

test.each([
  ['assisted', { assisted: true }],
  ['late-start', { setup: { ...setup, startLevel: 2 } }],
  ['steered-ghosts', { inputs: [{ tick: 0, seat: 1, direction: LEFT }] }],
  ['steered-ghosts', { targets: [] }],
  ['old-revision', { setup: { ...setup, rules: { ...classic, revision: 0 } } }],
  ['custom-level', { setup: { ...setup, pack: { levels: [level, level] } } }],
  ['custom-level', { setup: { ...setup, pack: { lives: 9, levels: [level] } } }],
])('%s keeps a game off every board', (code, change) => {
  for (const day of [undefined, DAY]) {
    expect(whyUnranked({ ...fair, ...change }, day)?.code).toBe(code);
  }
});

test.each([{ pack: repeated(level) }, { pack: { levels: [level] } }])(
  "lone maze %# is ranked only on its daily board, and on that day's seed",
  (maze) => {
    const game = { ...fair, setup: { ...setup, ...maze } };
    expect([whyUnranked(game)?.code, whyUnranked(game, DAY)]).toEqual(['custom-level', null]);
    expect(whyUnranked(game, '2027-03-02')?.message).toContain('seed, 20270302');
  },
);
