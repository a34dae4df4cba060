import { DrawnGame } from '../dev/testing/drawn-game';
import { eat, park, parked } from '../dev/testing/parked-game';
import { repeated } from '../engine/setup';
import { arcade } from './arcade';

const waiting = (game: DrawnGame) =>
  game.ghosts
    .filter(({ mode }) => mode === 'house')
    .map(({ role }) => role.id)
    .join(' ');

/** The number of dots after which each ghost that waits starts to leave. */
function dotsAtLeaving(game: DrawnGame, dots: number) {
  const left: Record<string, number> = {};
  const inside = game.ghosts.filter(({ mode }) => mode === 'house');
  for (let eaten = 0; eaten <= dots; eaten++) {
    eat(game, Math.min(eaten, 1)).run(1);
    for (const { mode, role } of inside) if (mode !== 'house') left[role.id] ??= eaten;
  }
  return left;
}

describe('by its own count of dots', () => {
  test.each([
    [1, { pink: 0, cyan: 30, orange: 90 }],
    [2, { pink: 0, cyan: 0, orange: 50 }],
    [3, { pink: 0, cyan: 0, orange: 0 }],
  ])('each ghost leaves on level %i, and only the first in line counts', (level, expected) => {
    expect(dotsAtLeaving(parked(level), 95)).toEqual(expected);
  });

  test('which is halved on a maze with half the dots', () => {
    let dots = 0;
    const map = (arcade.levels[0].map as string[]).map((row) =>
      row.replace(/\./g, () => (dots++ < 118 ? '.' : ' ')),
    );
    const game = new DrawnGame({ rules: arcade, pack: repeated({ map }), startLevel: 1, seed: 1 });
    expect(dotsAtLeaving(park(game.skipOpening()), 50)).toEqual({ pink: 0, cyan: 15, orange: 45 });
    expect(game.state.fruitsShown).toBe(1);
    game.state.remaining = 11;
    const usual = game.red.speed;
    game.state.remaining = 10;
    expect(game.red.speed).toBeGreaterThan(usual);
  });

  test('which starts again on a new level, as if nobody had died', () => {
    const game = park(eat(parked(), 40).loseLife().clearLevel());
    expect(dotsAtLeaving(game, 55)).toEqual({ pink: 0, cyan: 0, orange: 50 });
  });
});

describe('after a death', () => {
  test('pink leaves at 7 dots, cyan at 17, and orange at 32 if his own limit is met', () => {
    const game = park(parked(3).loseLife());
    expect(dotsAtLeaving(game, 40)).toEqual({ pink: 7, cyan: 17, orange: 32 });
  });

  test('orange’s own count goes on at 32 from where the death froze it', () => {
    const game = park(eat(parked().run(1), 30 + 45).loseLife());
    expect(dotsAtLeaving(game, 60)).toEqual({ pink: 7, cyan: 17, orange: 32 + 15 });
  });

  test('if orange is out at 32, only the timer frees a ghost that comes home', () => {
    const game = eat(park(parked(3).loseLife()).run(3 * 240), 33);
    game.ghosts[1].beEaten();
    game.until(() => waiting(game) === 'pink');
    expect(dotsAtLeaving(game, 40)).toEqual({});
    expect(eat(game, 1).until(() => waiting(game) === '')).toBe(240);
  });

  test('red’s speed-ups wait until orange starts to leave', () => {
    const game = park(parked().loseLife());
    game.state.remaining = 10;
    game.until(() => waiting(game) === 'orange');
    expect(game.red.role.speeds.normal).toBe(1125);
    Object.assign(game.red.state, { cell: game.red.role.start, offset: 0 });
    expect(game.red.speed).toBe(1125);
    game.state.notes.idleTicks = 239;
    expect(waiting(game.run(2))).toBe('');
    expect(game.red.speed).toBe(1275);
  });
});

test.each([
  [1, 240],
  [4, 240],
  [5, 180],
])('on level %i, each %i ticks without a dot free the next ghost', (level, ticks) => {
  const game = eat(park(parked(level).loseLife()).run(100), 1);
  const waits = ['cyan orange', 'orange', ''].map((rest) =>
    game.until(() => waiting(game) === rest),
  );
  expect(waits).toEqual([ticks, ticks, ticks]);
});

test.each([
  ['left', 0, -1],
  ['right after a signal to reverse', 1, 1],
])('out of the door a ghost heads %s', (_, energizers, step) => {
  const game = eat(parked(), energizers, 'o');
  const pink = game.ghosts[1];
  game.until(() => pink.state.status === 'roaming');
  expect(game.trail(pink, 1)).toBe(`${13 + step},12`);
});

test('revived, red leaves at once and another ghost obeys its count', () => {
  const game = parked();
  const [red, , cyan] = game.ghosts;
  game.until(() => cyan.state.status === 'roaming');
  red.beEaten();
  game.until(() => red.mode === 'house');
  expect(game.run(1).red.mode).toBe('leaving');

  eat(game, 1);
  cyan.beEaten();
  game.until(() => cyan.mode === 'house');
  expect(cyan.state.cell).toBe(cyan.role.start);
  expect(eat(game, 1).run(100).ghosts[2].mode).toBe('house');
});
