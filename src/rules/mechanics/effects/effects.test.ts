import {
  hall,
  ALONE,
  NO_FRUIT,
  NO_SCATTER,
  play,
  RED_ONLY,
  statue,
} from '../../../dev/testing/drawn-game';
import { clockOf } from '../../../engine/level-time';
import { reportOf } from '../../../engine/report';
import type { Effect } from '../../../maze/own-tiles';
import { arcade } from '../../arcade';
import { blitz } from '../../blitz';

/** One corridor, in which `*` is taken for the effect, and `_` is a pad that starts it. */
function corridor(row: string, effect: Effect, options: Parameters<typeof play>[1] = ALONE) {
  const legend = { '*': { effect, take: 'optional', seconds: 2 }, _: { effect } } as const;
  return play(hall(row), { legend, rules: NO_FRUIT, ...options });
}

describe('an effect', () => {
  test('lasts its seconds, or else five, and is in the report', () => {
    const game = corridor('#*P.#', 'fast').untilNext('effect');
    expect(reportOf(game).effects).toEqual({ fast: 120 });
    expect(game.until(() => !game.state.effects.fast)).toBe(120);
    expect(corridor('#_P.#', 'fast').untilNext('effect').state.effects).toEqual({ fast: 300 });
  });

  test.each([
    ['*', 1],
    ['_', 2],
  ])('of %s starts %i times in two passes, and never while he stands on it', (symbol, times) => {
    const game = corridor(`#${symbol} P  .#`, 'freeze').run(60).tap('right').run(12).tap('left');
    expect(game.run(60).all('effect')).toHaveLength(times);
  });
});

describe('frighten', () => {
  test('acts as an energizer for its own time, even where energizers do nothing', () => {
    const game = corridor('#*P. G#', 'frighten', { ghosts: [statue('red')], energizerSeconds: 0 });
    expect(game.untilNext('effect').red.mode).toBe('frightened');
    expect(game.until(() => game.red.mode !== 'frightened')).toBe(120);
  });

  test('does not cut a longer fright short', () => {
    const game = corridor('#*oP. G#', 'frighten', { ghosts: [statue('red')] }).untilNext('effect');
    expect(game.state.energizerTicks).toBeGreaterThan(400);
  });

  test('shows the time that the fright really has left', () => {
    const longer = corridor('#*oP. G#', 'frighten', { ghosts: [statue('red')] });
    const { effects, energizerTicks } = longer.untilNext('effect').state;
    expect(effects).toEqual({ frighten: energizerTicks });

    // The arcade ends a fright once every ghost has revived.
    const shorter = corridor('#G _P.#', 'frighten', { ...RED_ONLY, rules: arcade });
    shorter.untilNext('ghost-eaten').untouchable();
    shorter.until(() => shorter.state.energizerTicks === 0);
    expect(shorter.state.effects).toEqual({});
  });

  test('turns the arcade’s ghosts back, as an energizer does', () => {
    const game = corridor('#*P.       G #', 'frighten', { ...RED_ONLY, rules: arcade });
    expect(game.untilNext('effect').run(15).red.classes).toContain('looks-right');
  });
});

describe('freeze', () => {
  test('keeps a ghost still for its time', () => {
    const game = corridor('#*P.      G#', 'freeze', RED_ONLY).untilNext('effect');
    const { offset } = game.red.state;
    expect(game.red.classes).toContain('frozen');
    expect(game.until(() => game.red.state.offset !== offset)).toBe(120);
  });

  test('leaves it dangerous', () => {
    const game = corridor('#G    *P.#', 'freeze', RED_ONLY).untilNext('caught');
    expect(game.red.point.x).toBeLessThan(3);
  });

  test('lets eyes go home', () => {
    const game = corridor('#*P.      G#', 'freeze', RED_ONLY).run(2);
    game.red.state.cell -= 5;
    game.red.beEaten();
    expect(game.run(60).red.point.x).toBe(10);
  });
});

test('fast is one and a half times his speed', () => {
  const game = corridor('#   *P.#', 'fast');
  const usual = game.pacman.speed;
  expect(game.untilNext('effect').pacman.speed).toBe(usual * 1.5);
});

describe('hide', () => {
  test('has ghosts scatter and pass through him, until it ends', () => {
    const game = corridor('#*P. G#', 'hide', { ...RED_ONLY, rules: NO_SCATTER });
    expect(game.red.mode).toBe('chase');
    expect(game.untilNext('effect').red.mode).toBe('scatter');
    game.until(() => game.red.state.cell === game.pacman.state.cell);
    expect(game.state.phase).toBe('playing');
    game.until(() => !game.state.effects.hide);
    expect([game.state.lives, game.red.mode]).toEqual([3, 'chase']);
  });

  test('still lets him eat a frightened ghost', () => {
    const game = corridor('#Go*P.#', 'hide', { ghosts: [statue('red')] });
    expect(game.untilNext('ghost-eaten').state.effects.hide).toBeGreaterThan(0);
  });
});

test('life gives a life at once, and does not run', () => {
  const game = corridor('#*P.#', 'life').untilNext('effect');
  expect(game.state.lives).toBe(4);
  expect(game.state.effects).toEqual({});
});

describe('time', () => {
  test('puts its seconds on the clock, until the clock starts again', () => {
    const game = corridor('#*P.#', 'time', { ...ALONE, timeLimit: 3 });
    expect(game.until(() => !game.isMoving)).toBe(300);
    game.until(() => game.isMoving);
    expect(game.until(() => !game.isMoving)).toBe(180);
  });

  test('puts them on a score attack’s clock too', () => {
    const game = corridor('#*P.#', 'time', { ...ALONE, rules: blitz }).run(60);
    expect(clockOf(game)?.ticksLeft).toBe(181 * 60);
  });
});
